// The rules in three steps, each pictured with the board's own dice and bars.

import type { App } from "../../kit/app";
import { barPicture } from "../../kit/pictures";
import { addDialog } from "../../kit/dialog";
import { byId, element, setContent } from "../../views/dom";
import { smallDie } from "../../views/history";
import markup from "./rules.html?raw";
import styles from "./rules.scss?inline";

/** One turn from a score of 12, and the two ways in which it can end. */
const STEPS = [
  { faces: [5, 4], ending: "9 at stake", score: 12, turnTotal: 9 },
  { faces: [5, 4, 1], ending: "9 lost", score: 12, turnTotal: 0 },
  { faces: [5, 4], ending: "9 banked", score: 21, turnTotal: 0 },
];

export function start({ settingsStore, table }: Pick<App, "settingsStore" | "table">): () => void {
  const dialog = addDialog({ name: "rules", title: "How to play", markup, styles });
  dialog.querySelectorAll("li").forEach((step, index) => step.append(pictureOf(STEPS[index])));

  return () => {
    setContent(byId("goal"), `First to ${table.game.target} wins!`);
    byId("keys").hidden = !settingsStore.current().shortcuts;
    dialog.showModal();
  };
}

function pictureOf({ faces, ending, ...points }: (typeof STEPS)[number]): HTMLElement {
  const dice = element("p", { class: "turn" }, ...faces.map(smallDie), element("b", {}, ending));
  const bar = barPicture({ ...points, name: "Example", target: 40 });
  return element("div", { class: "step-picture" }, dice, bar);
}
