// A position at a glance, inside a dialog: everyone's bar, the die and the turn total.

import type { Game } from "../game";
import { t } from "../i18n/dialogs";
import { element, nameElement } from "../lib/dom";
import type { Match } from "../match/match";
import { seatLabels } from "../match/names";
import { colorOf, kindOf } from "../match/players";
import { countMoves, lastThrow } from "../match/replay";
import { smallDie } from "./die";
import { pigPicture } from "./pig";
import { barPicture } from "./progress-bar";
import "./small-board.scss";

/** Returns a function that draws any position of this match. */
export function createSmallBoard(match: Match): (game: Game) => HTMLElement {
  const names = seatLabels(match);

  function rowOf(game: Game, player: number): HTMLElement {
    const kind = kindOf(match.players[player], countMoves(game));
    const color = colorOf(match.players, player);
    const turnTotal = player === game.toPlay ? game.turnTotal : 0;
    const bar = barPicture({
      name: names[player],
      score: game.scores[player],
      turnTotal,
      target: game.target,
    });
    const look = `small-row seat--${color}${player === game.toPlay ? " to-play" : ""}`;
    return element(
      "div",
      { class: look },
      pigPicture(color, kind),
      nameElement(names[player]),
      bar,
    );
  }

  return (game) => {
    const total = element("p", {}, element("b", {}, String(game.turnTotal)), " ", t("turn-total"));
    const tray = element(
      "div",
      { class: `small-tray seat--${colorOf(match.players, game.toPlay)}` },
      ...lastThrow(game).map(smallDie),
      total,
    );
    const rows = game.scores.map((_, player) => rowOf(game, player));
    return element("div", { class: "small-board" }, ...rows, tray);
  };
}
