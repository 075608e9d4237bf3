// A game with a friend, in a link: the whole game so far, as it stands when the sender's turn ends.

import { hasStarted, isOver, isTarget, nextPlayer, type Game } from "../game";
import { fromRecord, type Match } from "../record";
import { movesOf, seatingOf, stepsOf } from "../replay";
import { ALTERED, seal, unseal, type Opened } from "./envelope";

/** The game in a link, as its receiver most likely sees it: with the last mover as the friend. */
export interface SentMatch extends Match {
  /** The sender has begun a rematch of this finished game, to this target. */
  readonly rematchTarget?: number;
}

/** What a link means beside the game that is stored here. */
export type Arrival =
  | { readonly kind: "first" | "reply" | "same" | "older" | "own"; readonly match: Match }
  | { readonly kind: "disagrees"; readonly match?: undefined };

export function formatTurn({ id, players, game, rematchTarget }: SentMatch): string {
  const names = players.map(({ name }) => name);
  const fields = [id, game.target, seatingOf(game).starter, names, game.moves];
  return seal("turn", rematchTarget ? [...fields, rematchTarget] : fields);
}

export function parseTurn(fragment: string): Opened<SentMatch> {
  const { value: data, fault } = unseal("turn", fragment);
  if (fault) return { fault };
  const [id, target, starter, names, moves, next]: unknown[] = Array.isArray(data) ? data : [];
  if (!Array.isArray(names) || names.length !== 2) return ALTERED;
  const players = names.map((name) => ({ name }));
  const { value: match, problem } = fromRecord({ version: 2, id, target, starter, players, moves });
  if (problem === "too-long") return { fault: problem };
  // Nobody can send in the middle of a turn.
  if (problem || match.game.turnTotal > 0) return ALTERED;
  const hasRematch = isOver(match.game) && typeof next === "number" && isTarget(next);
  const remote = senderOf(match.game);
  return { value: { ...match, remote, ...(hasRematch && { rematchTarget: next }) } };
}

/** The longer game wins, whoever made its moves, since people change devices more often than they cheat. */
export function receive(sent: Match, stored: Match | undefined): Arrival {
  if (!stored) return { kind: "first", match: sent };
  if (stored.remote === undefined) return { kind: "disagrees" };
  const [carriesOn, fallsShort] = [
    leadsTo(stored.game, sent.game),
    leadsTo(sent.game, stored.game),
  ];
  if (carriesOn && fallsShort)
    return {
      kind: sent.remote === stored.remote ? "same" : "own",
      match: withVersion(stored, sent),
    };
  if (carriesOn) return { kind: "reply", match: withVersion(stored, sent) };
  return fallsShort ? { kind: "older", match: stored } : { kind: "disagrees" };
}

/** The link's game and names, in the stored seats. The friend can't rename this side, but its own player can. */
export function withVersion(stored: Match, sent: Match): Match {
  const added = movesOf(sent.game).slice(stored.game.moves.length);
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
    Number(isOver(first)) - Number(isOver(second)) || first.moves.length - second.moves.length;
  return lead === 0 ? versionOf(first) > versionOf(second) : lead > 0;
}

/** Text that is the same only for the same game, at the same point. */
export function versionOf(game: Game): string {
  return `${game.target} ${seatingOf(game).starter} ${game.moves}`;
}

/** Each position of the turn that has just ended, up to the game as it stands. */
export function lastTurnOf(game: Game): Game[] {
  const positions = stepsOf(game).map(({ before }) => before);
  const start = positions.map(({ toPlay }) => toPlay).lastIndexOf(1 - senderOf(game)) + 1;
  return [...positions.slice(start), game];
}

function senderOf(game: Game): number {
  return isOver(game) ? game.toPlay : nextPlayer(game);
}

/** Until its first move, a game's target can still change. */
function leadsTo(earlier: Game, later: Game): boolean {
  return !hasStarted(earlier) || versionOf(later).startsWith(versionOf(earlier));
}
