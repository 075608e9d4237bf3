// The strategy map's colours, and its legend.

import { t } from "../../i18n/dialogs";
import { element } from "../../lib/dom";

interface Band {
  /** The highest first hold in the band. 0 stands for never holding. */
  readonly upTo: number;
  readonly rgb: readonly number[];
}

/** Bolder play is darker, so the order shows to someone who can't tell the hues apart. */
const BANDS: readonly Band[] = [
  { upTo: 15, rgb: [214, 248, 240] },
  { upTo: 18, rgb: [138, 234, 220] },
  { upTo: 21, rgb: [58, 200, 205] },
  { upTo: 24, rgb: [56, 155, 222] },
  { upTo: 29, rgb: [65, 105, 225] },
  { upTo: 39, rgb: [48, 62, 168] },
  { upTo: Infinity, rgb: [30, 32, 98] },
];

const NEVER: Band = { upTo: 0, rgb: [255, 169, 190] };

/** Red, green, blue and opacity, packed as a canvas keeps one pixel. */
export function pixelFor(firstHold: number): number {
  const { rgb } = [NEVER, ...BANDS].find(({ upTo }) => firstHold <= upTo) ?? NEVER;
  return new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];
}

export function legendItems(): HTMLElement[] {
  return [...BANDS, NEVER].map(({ upTo, rgb }, index) => {
    const swatch = element("i");
    swatch.style.background = `rgb(${rgb.join()})`;
    return element("li", {}, swatch, bandLabel((BANDS[index - 1]?.upTo ?? 0) + 1, upTo));
  });
}

function bandLabel(from: number, upTo: number): string {
  if (upTo === NEVER.upTo) return t("band-never");
  if (upTo === Infinity) return t("band-from", { from });
  return from === 1 ? t("band-up-to", { upTo }) : `${from}–${upTo}`;
}
