// The second half of a double press must not undo the first, or hit what has taken its place.

const DOUBLE_TAP = { ms: 350, pixels: 24 } as const;

/** Whether the last press was by touch. Older browsers don't say so on the click itself. */
let isFinger = false;

/** Whether a finger made a click. A click with a `detail` of 0 came from the keyboard. */
export function isTouch(click: MouseEvent): boolean {
  return isFinger && click.detail > 0;
}

/** Drops the second click of a double press, except on fields and on `data-repeats` controls. */
export function ignoreDoublePresses(): void {
  let first: { click: MouseEvent; control: Element | null } | undefined;

  function isSecondHalf(click: MouseEvent): boolean {
    if (!isFinger) return click.detail > 1;
    if (!first || click.timeStamp - first.click.timeStamp > DOUBLE_TAP.ms) return false;
    return Math.hypot(click.x - first.click.x, click.y - first.click.y) < DOUBLE_TAP.pixels;
  }

  function filterClick(click: MouseEvent): void {
    const target = click.target as Element;
    if (click.detail === 0 || target.closest("input, select, label, textarea")) return;
    const control = target.closest("[data-repeats]");
    const repeats = control !== null && control === first?.control;
    if (repeats || !isSecondHalf(click)) {
      first = { click, control };
    } else {
      click.preventDefault();
      click.stopPropagation();
    }
  }

  document.addEventListener("pointerdown", (press) => (isFinger = press.pointerType !== "mouse"));
  document.addEventListener("keydown", () => (first = undefined));
  document.addEventListener("click", filterClick, { capture: true });
}
