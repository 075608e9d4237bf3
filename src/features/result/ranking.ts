import { winnerOf } from "../../games/past-game";
import { rivalsOf } from "../../games/rivals";
import { pigPicture } from "../../kit/pictures";
import { colorOf, nameOf } from "../../players";
import type { Match } from "../../record";
import { kindAt } from "../../seats";
import { element, nameElement } from "../../views/dom";

/** Everyone in order of their scores, with their wins so far. Equal scores share a place. */
export function rankingOf({ game, players }: Match, wins: readonly number[]): HTMLElement {
  const winner = winnerOf(game);
  const placeOf = (player: number): number =>
    1 + game.scores.filter((score) => score > game.scores[player]).length;

  function rowOf(player: number): HTMLElement {
    const mood = player === winner ? "glad" : "glum";
    const pig = pigPicture(colorOf(players, player), kindAt(players[player].seatChanges), mood);
    return element(
      "li",
      { value: String(placeOf(player)), "data-place": String(placeOf(player)) },
      pig,
      nameElement(nameOf(players, player)),
      element("b", { id: `wins--${player}` }, String(wins[player] ?? 0)),
    );
  }

  const rows = [winner, ...rivalsOf(game, winner)].map(rowOf);
  const heading = element("p", {}, "Wins so far");
  return element("div", { "data-seats": String(rows.length) }, heading, element("ol", {}, ...rows));
}
