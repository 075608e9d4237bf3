// A game with a friend, in a link: the whole game so far, as it stands when the sender's turn ends.

import { isOver, nextPlayer, type Game } from "../game";
import { fromRecord, type Match } from "../record";
import { seatingOf, stepsOf } from "../replay";
import { ALTERED, seal, unseal, type Opened } from "./envelope";

/** What a link means beside the game that is stored here. */
export type Arrival =
  | { readonly kind: "first" | "reply" | "same" | "older" | "own"; readonly match: Match }
  | { readonly kind: "disagrees" | "moves-for-you"; readonly match?: undefined };

export function formatTurn({ id, players, game }: Match): string {
  const names = players.map(({ name }) => name);
  return seal("turn", [id, game.target, seatingOf(game).starter, names, game.moves]);
}

/** Gives the match as the receiver sees it, with the sender's seat as the remote one. */
export function parseTurn(fragment: string): Opened<Match> {
  const { value: data, fault } = unseal("turn", fragment);
  if (fault) return { fault };
  const [id, target, starter, names, moves]: unknown[] = Array.isArray(data) ? data : [];
  if (!Array.isArray(names) || names.length !== 2) return ALTERED;
  const players = names.map((name) => ({ name }));
  const { value: match, problem } = fromRecord({ version: 2, id, target, starter, players, moves });
  if (problem === "too-long") return { fault: problem };
  // Nobody can send in the middle of a turn.
  if (problem || match.game.turnTotal > 0) return ALTERED;
  return { value: { ...match, remote: senderOf(match.game) } };
}

/** Only the friend's own moves and name are ever taken from a link. */
export function receive(sent: Match, stored: Match | undefined): Arrival {
  if (!stored) return { kind: "first", match: sent };
  const [ours, theirs] = [stored.game.moves, sent.game.moves];
  const movesAgree = ours.startsWith(theirs) || theirs.startsWith(ours);
  if (!movesAgree || !haveOneSetup(stored, sent)) return { kind: "disagrees" };
  if (theirs.length < ours.length) return { kind: "older", match: stored };
  if (theirs === ours)
    return { kind: sent.remote === stored.remote ? "same" : "own", match: stored };

  const added = stepsOf(sent.game).slice(ours.length);
  if (added.some(({ before }) => before.toPlay !== stored.remote)) return { kind: "moves-for-you" };
  const players = stored.players.map((own, seat) =>
    seat === stored.remote ? sent.players[seat] : own,
  );
  return { kind: "reply", match: { ...stored, players, game: sent.game } };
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

function haveOneSetup(stored: Match, sent: Match): boolean {
  const [ours, theirs] = [stored, sent].map(
    ({ game }) => `${game.target} ${seatingOf(game).starter}`,
  );
  return stored.remote !== undefined && ours === theirs;
}
