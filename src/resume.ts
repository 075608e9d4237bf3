// Which game Resume offers, when there is more than one that it could.

import { hasStarted, isOver } from "./game";
import { areByPeople, type Match } from "./record";

const FEWEST_SERIOUS_MOVES = 3;

/** A rematch by link counts before its first move, since it waits for the friend. */
export function isUnfinished({ game, remote }: Match): boolean {
  return !isOver(game) && (hasStarted(game) || remote === game.toPlay);
}

/** A slight game may be no more than a stray press. */
export function isSlight(match: Match): boolean {
  return movesByPeople(match) < FEWEST_SERIOUS_MOVES;
}

/** The newer game takes the offer, unless it is slight and the one on offer is further on. */
export function nextOffer(offer: Match | null, newer: Match): Match {
  if (!offer || offer.id === newer.id || !isSlight(newer)) return newer;
  return movesByPeople(newer) >= Math.max(movesByPeople(offer), 1) ? newer : offer;
}

function movesByPeople(match: Match): number {
  return areByPeople(match).filter(Boolean).length;
}
