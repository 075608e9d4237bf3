// A position at a glance, inside a dialog: everyone's bar, the die and the turn total.

import { seatLabels } from "../games/credit";
import type { Game } from "../game";
import { colorOf } from "../players";
import type { Match } from "../record";
import { lastFace } from "../replay";
import { kindAt } from "../seats";
import { element, nameElement } from "../views/dom";
import { smallDie } from "../views/history";
import { barPicture, pigPicture } from "./pictures";
import styles from "./small-board.scss?inline";
import { addStyles } from "./styles";

addStyles(styles);

/** Gives a function that draws any position of this match. */
export function smallBoardOf(match: Match): (game: Game) => HTMLElement {
  const names = seatLabels(match);

  function rowOf(game: Game, player: number): HTMLElement {
    const kind = kindAt(match.players[player].seatChanges, game.moves.length);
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
    const face = lastFace(game);
    const total = element("p", {}, element("b", {}, String(game.turnTotal)), " turn total");
    const tray = element(
      "div",
      { class: `small-tray seat--${colorOf(match.players, game.toPlay)}` },
      face ? smallDie(face) : "",
      total,
    );
    const rows = game.scores.map((_, player) => rowOf(game, player));
    return element("div", { class: "small-board" }, ...rows, tray);
  };
}
