// Which games can be resumed, and which of two comes first.

import { hasStarted, isOver } from "./game";
import { areByPeople, type Match } from "./record";
import { modeOf } from "./terms";

const FEWEST_SERIOUS_MOVES = 3;

/** A game that waits for a friend counts even before its first move. */
export function isUnfinished(match: Match): boolean {
  const { game } = match;
  return !isOver(game) && (hasStarted(game) || modeOf(match).playedBy(game.toPlay) === "friend");
}

/** A slight game may be no more than a stray press. */
export function isSlight(match: Match): boolean {
  return movesByPeople(match) < FEWEST_SERIOUS_MOVES;
}

/** The newer game, unless it is slight and the older one is further on. */
export function betterToResume(older: Match | null, newer: Match): Match {
  if (!older || older.id === newer.id || !hasStarted(older.game) || !isSlight(newer)) return newer;
  return movesByPeople(newer) >= Math.max(movesByPeople(older), 1) ? newer : older;
}

function movesByPeople(match: Match): number {
  return areByPeople(match).filter(Boolean).length;
}

/** @deprecated Use `betterToResume`. */
export const nextOffer = betterToResume;
