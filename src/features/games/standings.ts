// What Games adds to each name's standing: a streak, a best turn and the games to chart.

import type { PlayedSeat } from "../../match/match";
import { isComparable } from "../../match/modes";
import { movesOf } from "../../match/replay";
import { isPersonsSeat, isWin, type Standing } from "../../match/standings";
import { accuracyOf, reviewGame } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";

/** How many games or days a chart shows. */
export const MOST_CHARTED = 20;

/** Wins in a row, up to the latest game. */
export function countWinsInARow({ seats }: Standing): number {
  const latestLoss = seats.findIndex((seat) => !isWin(seat));
  return latestLoss === -1 ? seats.length : latestLoss;
}

export function findBestTurn({ match, player }: PlayedSeat): number {
  const banked = movesOf(match.game).filter(
    (move) => move.player === player && (move.outcome === "held" || move.outcome === "won"),
  );
  return banked.reduce((best, { points }) => Math.max(best, points), 0);
}

/** A person's latest games that accuracy can compare. */
export function comparableGames({ seats }: Standing): PlayedSeat[] {
  return seats
    .filter((seat) => isPersonsSeat(seat) && isComparable(seat.match))
    .slice(0, MOST_CHARTED);
}

export function measureAccuracy(
  solution: Solution,
  { match: { game }, player }: PlayedSeat,
): number {
  return accuracyOf(reviewGame(solution, game), player);
}
