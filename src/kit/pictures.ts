// The board's own pigs and bars, for use elsewhere.

import type { PlayerKind } from "../seats";
import { byId, element } from "../views/dom";
import { dressPig, type Mood } from "../views/pig";
import { drawSegment, segmentLabel } from "../views/progress-bar";

export function pigPicture(player: number, kind: PlayerKind, mood: Mood = "calm"): Element {
  const picture = byId("pig--0").cloneNode(true) as Element;
  picture.removeAttribute("id");
  picture.classList.add(`seat--${player}`);
  dressPig(picture, mood, kind);
  return picture;
}

export interface Bar {
  readonly name: string;
  readonly score: number;
  readonly turnTotal: number;
  readonly target: number;
}

export function barPicture({ name, score, turnTotal, target }: Bar): HTMLElement {
  const segment = (look: string, what: string, points: number): HTMLElement => {
    const bar = element("div", { class: `progress-bar ${look}` });
    const wrapper = element("div", { class: "progress", role: "progressbar" }, bar);
    const label = points === target ? `${target} 🎉` : segmentLabel(points);
    drawSegment(bar, { points, target, label, name: `${name}: ${what}` });
    return wrapper;
  };
  const hasWon = score >= target;
  return element(
    "div",
    { class: "progress-stacked" },
    segment(hasWon ? "score bg-success" : "score", "score", Math.min(score, target)),
    segment("turn-total progress-bar-striped", "turn total", turnTotal),
  );
}
