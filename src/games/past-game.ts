// A finished game, as it is stored and exported. One key each makes adding a game as cheap with
// thousands stored as with none, and makes it impossible to hold one twice.

import { isOver, type Game } from "../game";
import { DAMAGED, isFields, parseJson, type Parsed } from "../parsing";
import { fromRecord, toRecord, type Match } from "../record";
import type { Store } from "../storage/store";

export const PAST_GAME_PREFIX = "past:";
/** By the record's version, since a tab that runs version 1 moves aside what it can't read. */
export const PAST_GAME_PREFIXES = [PAST_GAME_PREFIX, "past2:"];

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
  if (!isKept(store, past.id)) store.write(keyOf(past), formatPastGame(past));
}

export function keyOf(past: PastGame): string {
  return PAST_GAME_PREFIXES[toRecord(past).version - 1] + past.id;
}

export function isKept(store: Store, id: string): boolean {
  return keptText(store, id) !== "";
}

export function readKeptGame(store: Store, id: string): PastGame | undefined {
  return readPastGame(parseJson(keptText(store, id))).value;
}

function keptText(store: Store, id: string): string {
  return PAST_GAME_PREFIXES.map((prefix) => store.read(prefix + id)).find(Boolean) ?? "";
}

export function winnerOf({ winner }: Game): number {
  if (winner === null) throw new Error("The game is not over.");
  return winner;
}
