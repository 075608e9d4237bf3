// The whole history in a dialog: a column for each player, and a row for each turn.

import { rulesOf } from "../house-rules";
import { t } from "../i18n/board";
import { openDialog } from "../lib/back-button";
import { byId, element, nameElement } from "../lib/dom";
import { colorOf, kindOf } from "../match/players";
import { addDialog } from "./dialog";
import { createTurnList } from "./history";
import { pigPicture } from "./pig";
import type { Scene, View } from "./scene";

const markup = '<div id="score-sheet" class="score-sheet"></div>';

export class ScoreSheet {
  private dialog?: HTMLDialogElement;
  private scene?: Scene;

  /** Follows the board, since a die may still be tumbling when the sheet opens. */
  readonly draw: View = (scene) => {
    this.scene = scene;
    if (this.dialog?.open) drawColumns(scene);
  };

  open(player: number): void {
    this.dialog ??= addDialog({ name: "turns", title: t("all-turns"), markup, isWide: true });
    openDialog(this.dialog);
    if (this.scene) drawColumns(this.scene);
    byId("score-sheet").children[player].scrollIntoView();
  }
}

function drawColumns(scene: Scene): void {
  byId("score-sheet").replaceChildren(
    ...scene.players.map((_, player) => createColumn(scene, player)),
  );
}

function createColumn({ game, players, labels, turns }: Scene, player: number): HTMLElement {
  const pig = pigPicture(colorOf(players, player), kindOf(players[player]));
  const list = element("ol", { class: "turn-rows" });
  createTurnList(list)(
    turns.filter((turn) => turn.player === player),
    rulesOf(game),
  );
  const heading = element("h3", {}, pig, nameElement(labels[player]));
  return element(
    "section",
    { class: "card" },
    heading,
    element("p", { class: "hint" }, t("score")),
    list,
  );
}
