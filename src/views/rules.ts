// The rules in three steps, each pictured with the board's own dice and bars.

import { isOver } from "../game";
import { openDialog } from "../lib/back-button";
import { byId, element, setContent } from "../lib/dom";
import { addDialog } from "./dialog";
import { smallDie } from "./die";
import { barPicture } from "./progress-bar";
import markup from "./rules.html?raw";
import type { Scene } from "./scene";

/** One turn from a score of 12, and the two ways in which it can end. */
const STEPS = [
  { faces: [5, 4], ending: "turn total 9", score: 12, turnTotal: 9 },
  { faces: [5, 4, 1], ending: "9 lost", score: 12, turnTotal: 0 },
  { faces: [5, 4], ending: "9 kept", score: 21, turnTotal: 0 },
];

let dialog: HTMLDialogElement | undefined;

export function openRules({ game, nextTarget }: Scene, showsKeys: boolean): void {
  dialog ??= addRulesDialog();
  const target = isOver(game) ? nextTarget : game.target;
  setContent(byId("goal"), `First to ${target} wins!`);
  setContent(
    byId("next-goal"),
    nextTarget === target ? "" : `The next game goes to ${nextTarget}.`,
  );
  byId("keys").hidden = !showsKeys;
  openDialog(dialog);
}

function addRulesDialog(): HTMLDialogElement {
  const added = addDialog({ name: "rules", title: "How to play", markup });
  added.querySelectorAll("li").forEach((step, index) => step.append(pictureOf(STEPS[index])));
  return added;
}

function pictureOf({ faces, ending, ...points }: (typeof STEPS)[number]): HTMLElement {
  const dice = element("p", { class: "turn" }, ...faces.map(smallDie), element("b", {}, ending));
  const bar = barPicture({ ...points, name: "Example", target: 40 });
  return element("div", { class: "step-picture" }, dice, bar);
}
