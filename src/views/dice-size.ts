// Makes the dice as large as their tray allows, on either page.
// Container units would do this in CSS, but they need Safari 16 and slow every layout.

import { setAttributes } from "../lib/dom";

export interface DiceLayout {
  /** The most of the tray's width and height that one edge of a die may take. */
  readonly width: number;
  readonly height: number;
  readonly isStacked?: boolean;
}

/** The possible layouts for each number of dice. */
export type DiceLayouts = Record<number, readonly DiceLayout[]>;

/** Keeps the dice fitted as the tray resizes. Returns the function that sets how many there are. */
export function createDiceFitter(tray: HTMLElement, layouts: DiceLayouts): (count: number) => void {
  let diceCount = 1;
  const fit = (): void => applyLargestLayout(tray, layouts[diceCount]);
  new ResizeObserver(fit).observe(tray);
  return (count) => {
    if (count === diceCount) return;
    diceCount = count;
    fit();
  };
}

/** Everything in the tray is sized in em, so its font size is the edge of a die. */
function applyLargestLayout(tray: HTMLElement, layouts: readonly DiceLayout[]): void {
  const edgeOf = ({ width, height }: DiceLayout): number =>
    Math.min(tray.clientWidth * width, tray.clientHeight * height);
  const best = layouts.reduce((largest, each) =>
    edgeOf(each) >= edgeOf(largest) ? each : largest,
  );
  tray.style.fontSize = `${Math.round(edgeOf(best))}px`;
  setAttributes(tray, { "data-stacked": best.isStacked ?? false });
}
