// Compares the game in a friend's link with the version of it that is stored here.

import { hasStarted, isOver, type Game } from "../../game";
import type { Match } from "../../match/match";
import { carriesOn, countMoves, movesOf } from "../../match/replay";
import { versionOf } from "../../storage/link-notes";
import { senderOf } from "../../storage/links/turn-link";

/** What a link means beside the game that is stored here. */
export type Arrival =
  | { readonly kind: "first" | "reply" | "same" | "older" | "own"; readonly match: Match }
  | { readonly kind: "disagrees"; readonly match?: undefined };

/** The longer game wins, whoever made its moves, since people change devices more often than they cheat. */
export function receive(sent: Match, stored: Match | undefined): Arrival {
  if (!stored) return { kind: "first", match: sent };
  if (stored.remote === undefined) return { kind: "disagrees" };
  const goesOn = leadsTo(stored.game, sent.game);
  const fallsShort = leadsTo(sent.game, stored.game);
  if (goesOn && fallsShort)
    return {
      kind: sent.remote === stored.remote ? "same" : "own",
      match: withVersion(stored, sent),
    };
  if (goesOn) return { kind: "reply", match: withVersion(stored, sent) };
  return fallsShort ? { kind: "older", match: stored } : { kind: "disagrees" };
}

/** The link's game and names, in the stored seats. The friend can't rename this side, but its own player can. */
export function withVersion(stored: Match, sent: Match): Match {
  const added = movesOf(sent.game).slice(countMoves(stored.game));
  const players = stored.players.map((own, seat) => {
    const hasMovedSince = added.some(({ player }) => player === seat);
    return {
      ...own,
      name: (hasMovedSince && sent.players[seat].name) || own.name || sent.players[seat].name,
    };
  });
  return { ...stored, players, game: sent.game, remote: stored.remote ?? sent.remote };
}

/** Of two versions of a game, whether the first is the one to carry on with. Both friends get the same answer. */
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

/** Until its first move, a game's target can still change. */
function leadsTo(earlier: Game, later: Game): boolean {
  return !hasStarted(earlier) || carriesOn(later, earlier);
}
