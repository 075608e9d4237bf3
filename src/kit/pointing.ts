/** Reports where a mouse hovers or a finger drags, from 0 to 1 across and down the area. */
export function onPointing(area: HTMLElement, point: (across: number, down: number) => void): void {
  function report({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = area.getBoundingClientRect();
    point((clientX - left) / width, (clientY - top) / height);
  }

  area.addEventListener("pointerdown", report);
  area.addEventListener("pointermove", report);
}

export function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}
