// Compares the game in a friend's link with the version of it that is stored here.

import { hasStarted, isOver, type Game } from "../../game";
import type { Match } from "../../match/match";
import { continuesGame, countMoves, movesOf } from "../../match/replay";
import { versionOf } from "../../storage/link-notes";
import { senderOf } from "../../storage/links/turn-link";

/** How the game in a link relates to the stored game. */
export type Arrival =
  | { readonly kind: "first" | "reply" | "same" | "older" | "own"; readonly match: Match }
  | { readonly kind: "disagrees"; readonly match?: undefined };

/**
 * Merges a link with the stored game. The longer game wins, whoever made its moves, since people
 * change devices more often than they cheat.
 */
export function mergeLink(sent: Match, stored: Match | undefined): Arrival {
  if (!stored) return { kind: "first", match: sent };
  if (stored.friendSeat === undefined) return { kind: "disagrees" };
  const goesOn = leadsTo(stored.game, sent.game);
  const fallsShort = leadsTo(sent.game, stored.game);
  if (goesOn && fallsShort) {
    return {
      kind: sent.friendSeat === stored.friendSeat ? "same" : "own",
      match: withVersion(stored, sent),
    };
  }
  if (goesOn) return { kind: "reply", match: withVersion(stored, sent) };
  return fallsShort ? { kind: "older", match: stored } : { kind: "disagrees" };
}

/** Takes the link's game. A stored name changes only if that seat has moved since. */
export function withVersion(stored: Match, sent: Match): Match {
  const added = movesOf(sent.game).slice(countMoves(stored.game));
  const players = stored.players.map((own, seat) => {
    const hasMovedSince = added.some(({ player }) => player === seat);
    return {
      ...own,
      name: (hasMovedSince && sent.players[seat].name) || own.name || sent.players[seat].name,
    };
  });
  return { ...stored, players, game: sent.game, friendSeat: stored.friendSeat ?? sent.friendSeat };
}

/** Whether to suggest the first of two versions. Both friends get the same answer. */
export function isFurtherOn(first: Game, second: Game): boolean {
  const lead =
    Number(isOver(first)) - Number(isOver(second)) || countMoves(first) - countMoves(second);
  return lead === 0 ? versionOf(first) > versionOf(second) : lead > 0;
}

/** Each position of the turn that has just ended, up to the game as it stands. */
export function lastTurnOf(game: Game): Game[] {
  const positions = movesOf(game).map(({ before }) => before);
  const start = positions.map(({ toPlay }) => toPlay).lastIndexOf(1 - senderOf(game)) + 1;
  return [...positions.slice(start), game];
}

/** Whether one game leads to another. An unstarted game leads to any, as its target may change. */
function leadsTo(earlier: Game, later: Game): boolean {
  return !hasStarted(earlier) || continuesGame(later, earlier);
}
