/** From 0 to 1, across and down an area. */
interface Pointing {
  readonly across: number;
  readonly down: number;
  readonly isPressed: boolean;
}

/** Reports where a mouse hovers or a finger drags. */
export function onPointing(area: HTMLElement, point: (where: Pointing) => void): void {
  function report({ clientX, clientY, buttons }: PointerEvent): void {
    const { left, top, width, height } = area.getBoundingClientRect();
    point({
      across: (clientX - left) / width,
      down: (clientY - top) / height,
      isPressed: buttons > 0,
    });
  }

  area.addEventListener("pointerdown", report);
  area.addEventListener("pointermove", report);
}
