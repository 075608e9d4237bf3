// A finished game, as it is stored and exported. One key each makes adding a game as cheap with
// thousands stored as with none, and makes it impossible to hold one twice.

import { isOver, type Game } from "../game";
import { DAMAGED, isFields, type Parsed } from "../parsing";
import { fromRecord, toRecord, type Match } from "../record";
import type { Store } from "../storage/store";

export const PAST_GAME_PREFIX = "past:";

export interface PastGame extends Match {
  /** An ISO 8601 time in UTC, so that sorting the text sorts by time. */
  readonly finishedAt: string;
}

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)$/;

export function formatPastGame(past: PastGame): string {
  return JSON.stringify({ ...toRecord(past), finishedAt: past.finishedAt });
}

export function readPastGame(data: unknown): Parsed<PastGame> {
  const { value: match, problem } = fromRecord(data);
  if (problem) return { problem };
  const finishedAt = isFields(data) && readTime(data.finishedAt);
  return finishedAt && isOver(match.game) ? { value: { ...match, finishedAt } } : DAMAGED;
}

/** Some tools that rewrite JSON also move its times into the local zone. */
function readTime(data: unknown): string | null {
  // toJSON gives null for a date that doesn't exist.
  return typeof data === "string" && ISO_TIME.test(data) ? new Date(data).toJSON() : null;
}

export function keepPastGame(store: Store, past: PastGame): void {
  store.write(PAST_GAME_PREFIX + past.id, formatPastGame(past));
}

export function winnerOf({ winner }: Game): number {
  if (winner === null) throw new Error("The game is not over.");
  return winner;
}
