// The strategy map's colours, and its legend.

import { element } from "../../lib/dom";

interface Band {
  /** The highest first hold in the band. 0 stands for never holding. */
  readonly upTo: number;
  readonly label: string;
  readonly rgb: readonly number[];
}

/** Darker is bolder, so the order shows without comparable hues apart. */
const BANDS: readonly Band[] = [
  { upTo: 15, label: "up to 15", rgb: [214, 248, 240] },
  { upTo: 18, label: "16–18", rgb: [138, 234, 220] },
  { upTo: 21, label: "19–21", rgb: [58, 200, 205] },
  { upTo: 24, label: "22–24", rgb: [56, 155, 222] },
  { upTo: 29, label: "25–29", rgb: [65, 105, 225] },
  { upTo: 39, label: "30–39", rgb: [48, 62, 168] },
  { upTo: Infinity, label: "40 or more", rgb: [30, 32, 98] },
];

const NEVER: Band = { upTo: 0, label: "never: roll to win", rgb: [255, 169, 190] };

/** Red, green, blue and opacity, packed as a canvas keeps one pixel. */
export function pixelFor(firstHold: number): number {
  const { rgb } = [NEVER, ...BANDS].find(({ upTo }) => firstHold <= upTo) ?? NEVER;
  return new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];
}

export function legendItems(): HTMLElement[] {
  return [...BANDS, NEVER].map(({ label, rgb }) => {
    const swatch = element("i");
    swatch.style.background = `rgb(${rgb.join()})`;
    return element("li", {}, swatch, label);
  });
}
