// Copies of the board's own pigs, bars and lists, for use elsewhere.

import type { PlayerKind } from "../seats";
import { byId, element } from "../views/dom";
import { dressPig, type Mood } from "../views/pig";
import { drawBar, type Bar } from "../views/progress-bar";

export function pigPicture(color: number, kind: PlayerKind, mood: Mood = "calm"): Element {
  const picture = byId("pig--0").cloneNode(true) as Element;
  picture.removeAttribute("id");
  picture.classList.add(`seat--${color}`);
  dressPig(picture, mood, kind);
  return picture;
}

export function barPicture(bar: Bar): HTMLElement {
  const segments = ["score", "turn-total progress-bar-striped"].map((look) =>
    element("div", { class: `progress-bar ${look}` }),
  );
  const wrappers = segments.map((segment) =>
    element("div", { class: "progress", role: "progressbar" }, segment),
  );
  drawBar(segments, bar);
  return element("div", { class: "progress-stacked" }, ...wrappers);
}

/** The choices of a card's list of who plays. */
export function kindOptions(): Node[] {
  return [...byId("kind--0").children].map((option) => option.cloneNode(true));
}
