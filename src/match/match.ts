// A match: a game together with its players.

import type { Game } from "../game";
import { kindOf, startingKindOf, type Player, type PlayerKind, type Seat } from "./players";
import { countMoves, movesOf, type Move } from "./replay";

/** A game with more moves than this is not saved, and not read from a file or a link. */
export const MAX_MOVES = 20_000;

/** Each date has one scored try, played on the day or late. A retry is stored as "practice". */
export const ATTEMPTS = ["on-the-day", "late", "practice"] as const;

export interface Daily {
  /** Such as "2026-12-25". The date fixes the dice. */
  readonly date: string;
  readonly attempt: (typeof ATTEMPTS)[number];
  /** The player's time zone when the game began, in minutes east of UTC. */
  readonly zone: number;
}

/** What sets a match apart from a plain classic one. */
interface MatchOptions {
  /** The coach or the map was used while the game went on. */
  readonly helped?: boolean;
  /** The players threw their own dice, and entered what came up. */
  readonly hasRealDice?: boolean;
  readonly daily?: Daily;
  /** The seat of a friend who plays by link. */
  readonly friendSeat?: number;
}

export interface Match extends MatchOptions {
  readonly id: string;
  readonly players: readonly Player[];
  readonly game: Game;
  /** People who joined after the first move. They play from the next game on. */
  readonly latecomers?: readonly Seat[];
}

/** One seat in one match. */
export interface PlayedSeat {
  readonly match: Match;
  readonly player: number;
}

export function isTooLong(game: Game): boolean {
  return countMoves(game) > MAX_MOVES;
}

export function winnerOf({ winner }: Game): number {
  if (winner === null) throw new Error("The game is not over.");
  return winner;
}

/** The other seats, from the highest score down. */
export function rivalsOf({ scores }: Game, player: number): number[] {
  const others = [...scores.keys()].filter((seat) => seat !== player);
  return others.sort((a, b) => scores[b] - scores[a]);
}

/** Lists the moves that were made by people, and not by the computer. */
export function listMovesByPeople({ game, players }: Pick<Match, "game" | "players">): Move[] {
  return movesOf(game).filter(({ player, index }) => kindOf(players[player], index) === "human");
}

/** Whether a seat passed between a person and the computer, or between levels, in mid-game. */
export function hasChangedHands(match: Match, player: number): boolean {
  const first = startingKindOf(match.players[player]);
  return [...findMovers(match, player).keys()].some((kind) => kind !== first);
}

/** Maps each kind of player that moved for a seat to the index of one of its moves. */
export function findMovers({ players, game }: Match, player: number): Map<PlayerKind, number> {
  const seated = players[player];
  const changedHands = seated.seatChanges.some(({ from }) => from > 0);
  const moves = changedHands ? movesOf(game) : [];
  const ownMoves = moves.flatMap((move, index) => (move.player === player ? index : []));
  // A seat that never changed hands, or never moved, belongs to whoever had it at the start.
  if (ownMoves.length === 0) return new Map([[startingKindOf(seated), 0]]);
  return new Map(ownMoves.map((move) => [kindOf(seated, move), move]));
}

/** Removes `leftAs` and `latecomers`, which are about the next game, before a match is shared. */
export function withoutPendingSeatChanges(match: Match): Match {
  const players = match.players.map((player) => ({ ...player, leftAs: undefined }));
  return { ...match, players, latecomers: undefined };
}
