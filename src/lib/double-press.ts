// The second half of a double press must not undo the first, or land on whatever has taken its place.

const DOUBLE_TAP = { ms: 350, pixels: 24 } as const;

/** Older browsers don't say on the click itself what made it. */
let isFinger = false;

/** A click with no count came from a key. */
export function isTouch(click: MouseEvent): boolean {
  return isFinger && click.detail > 0;
}

/** Fields keep their double presses, and so does a control marked `data-repeats`. */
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
