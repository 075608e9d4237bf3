// Which game Resume offers, when there is more than one that it could.

import { hasStarted, isOver } from "./game";
import type { Match } from "./record";
import { turnsOf } from "./replay";
import { kindAt } from "./seats";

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

function movesByPeople({ game, players }: Match): number {
  const movers = turnsOf(game).flatMap(({ player, faces, outcome }) =>
    Array<number>(faces.length + Number(outcome === "held")).fill(player),
  );
  return movers.filter((player, move) => kindAt(players[player].seatChanges, move) === "human")
    .length;
}
