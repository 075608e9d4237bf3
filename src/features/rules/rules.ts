// The rules in three steps, each pictured with the board's own dice and bars.

import type { App } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { barPicture } from "../../kit/pictures";
import { addDialog } from "../../kit/dialog";
import { byId, element, setContent } from "../../views/dom";
import { smallDie } from "../../views/history";
import markup from "./rules.html?raw";
import styles from "./rules.scss?inline";

/** One turn from a score of 12, and the two ways in which it can end. */
const STEPS = [
  { faces: [5, 4], ending: "turn total 9", score: 12, turnTotal: 9 },
  { faces: [5, 4, 1], ending: "9 lost", score: 12, turnTotal: 0 },
  { faces: [5, 4], ending: "9 kept", score: 21, turnTotal: 0 },
];

export function start({ settingsStore, table }: Pick<App, "settingsStore" | "table">): () => void {
  const dialog = addDialog({ name: "rules", title: "How to play", markup, styles });
  dialog.querySelectorAll("li").forEach((step, index) => step.append(pictureOf(STEPS[index])));

  return () => {
    const next = table.mode.allowsTableChanges ? table.nextTarget : table.game.target;
    const target = table.won ? next : table.game.target;
    setContent(byId("goal"), `First to ${target} wins!`);
    setContent(byId("next-goal"), next === target ? "" : `The next game goes to ${next}.`);
    byId("keys").hidden = !settingsStore.current().shortcuts;
    openDialog(dialog);
  };
}

function pictureOf({ faces, ending, ...points }: (typeof STEPS)[number]): HTMLElement {
  const dice = element("p", { class: "turn" }, ...faces.map(smallDie), element("b", {}, ending));
  const bar = barPicture({ ...points, name: "Example", target: 40 });
  return element("div", { class: "step-picture" }, dice, bar);
}
