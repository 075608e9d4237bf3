// Who really made each move, so that the computer's play is never credited to a person.

import { distinctNames, nameAt } from "../players";
import type { Match } from "../record";
import { stepsOf } from "../replay";
import { kindAt, type PlayerKind } from "../seats";

/** The name for whoever sat in a seat at a move. */
export function moverName({ players }: Match, player: number, move: number): string {
  return nameAt(players, player, move);
}

/** For each kind of player that moved for a seat, one move that it made. */
export function moversOf({ players, game }: Match, player: number): Map<PlayerKind, number> {
  const { seatChanges } = players[player];
  const changedHands = seatChanges.some(({ from }) => from > 0);
  const steps = changedHands ? stepsOf(game) : [];
  const moves = steps.flatMap(({ before }, move) => (before.toPlay === player ? move : []));
  return new Map((moves.length > 0 ? moves : [0]).map((move) => [kindAt(seatChanges, move), move]));
}

/** Each seat's name for the game as a whole, such as "Ada" or "Player 2 + Easy Pig". */
export function seatNames(match: Match): string[] {
  return match.players.map((_, player) =>
    [...moversOf(match, player).values()].map((move) => moverName(match, player, move)).join(" + "),
  );
}

/** The same, with no two alike. */
export function seatLabels(match: Match): string[] {
  return distinctNames(seatNames(match));
}
