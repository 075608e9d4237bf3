// A position at a glance, inside a dialog: everyone's bar, the dice and the turn total.

import type { Game } from "../game";
import { t } from "../i18n/dialogs";
import { element, nameElement } from "../lib/dom";
import type { Match, PlayedSeat } from "../match/match";
import { seatLabels } from "../match/names";
import { colorOf, kindOf } from "../match/players";
import { countMoves, lastThrow } from "../match/replay";
import { smallDie } from "./die";
import { pigPicture } from "./pig";
import { createBarPicture } from "./progress-bar";
import "./small-board.scss";

export function createSmallBoard(match: Match, position: Game): HTMLElement {
  const shown = { ...match, game: position };
  const rows = seatLabels(match).map((name, player) => createRow({ match: shown, player }, name));
  return element("div", { class: "small-board" }, ...rows, createTray(shown));
}

function createRow({ match: { game, players }, player }: PlayedSeat, name: string): HTMLElement {
  const isToPlay = player === game.toPlay;
  const color = colorOf(players, player);
  const pig = pigPicture(color, kindOf(players[player], countMoves(game)));
  const turnTotal = isToPlay ? game.turnTotal : 0;
  const bar = createBarPicture({
    name,
    score: game.scores[player],
    turnTotal,
    target: game.target,
  });
  const look = `small-row seat--${color}${isToPlay ? " to-play" : ""}`;
  return element("div", { class: look }, pig, nameElement(name), bar);
}

function createTray({ game, players }: Match): HTMLElement {
  const total = element("b", {}, String(game.turnTotal));
  const words = element("p", {}, ...t.parts("labelled-turn-total", { total }));
  const look = `small-tray seat--${colorOf(players, game.toPlay)}`;
  return element("div", { class: look }, ...lastThrow(game).map(smallDie), words);
}
