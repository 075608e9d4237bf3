// Who really made each move, so that the computer's play is never credited to a person.

import { distinctNames, nameAt } from "../players";
import type { Match } from "../record";
import { movesOf } from "../replay";
import { kindAt, type PlayerKind } from "../seats";

/** For each kind of player that moved for a seat, one move that it made. */
export function moversOf({ players, game }: Match, player: number): Map<PlayerKind, number> {
  const { seatChanges } = players[player];
  const changedHands = seatChanges.some(({ from }) => from > 0);
  const moves = changedHands ? movesOf(game) : [];
  const own = moves.flatMap((move, index) => (move.player === player ? index : []));
  return new Map((own.length > 0 ? own : [0]).map((move) => [kindAt(seatChanges, move), move]));
}

/** Each seat's name for the game as a whole, such as "Ada" or "Player 2 + Easy Pig". */
export function seatNames(match: Match): string[] {
  return match.players.map((_, player) =>
    [...moversOf(match, player).values()]
      .map((move) => nameAt(match.players, player, move))
      .join(" + "),
  );
}

/** The same, with no two alike. */
export function seatLabels(match: Match): string[] {
  return distinctNames(seatNames(match));
}

/** @deprecated Use `nameOf` in players.ts. */
export function moverName({ players }: Match, player: number, move: number): string {
  return nameAt(players, player, move);
}
