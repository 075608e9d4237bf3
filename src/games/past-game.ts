// A finished game, as it is stored and exported. One key each makes adding a game as cheap with
// thousands stored as with none, and makes it impossible to hold one twice.

import { isOver, type Game } from "../game";
import { DAMAGED, isFields, parseJson, type Parsed } from "../parsing";
import { fromRecord, toRecord, type Match } from "../record";
import type { Format, Store } from "../storage/store";

export const PAST_GAME_PREFIX = "past:";
/** By the record's version, since an older tab would move aside a record that it can't read. */
export const PAST_GAME_PREFIXES = [PAST_GAME_PREFIX, "past2:"];

export interface PastGame extends Match {
  /** An ISO 8601 time in UTC, so that sorting the text sorts by time. */
  readonly finishedAt: string;
  /** Its place in the order of play, if the clock had it finish before an earlier game. */
  readonly sortsAt?: string;
}

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)$/;

/** The latest time that any game was given. */
export const LATEST_FINISH: Format<string> = {
  key: "latest-finish",
  empty: "",
  format: (time) => time,
  parse: (text) => (readTime(text) === text ? { value: text } : DAMAGED),
};

export function formatPastGame(past: PastGame): string {
  return JSON.stringify({ ...toRecord(past), finishedAt: past.finishedAt, sortsAt: past.sortsAt });
}

/** A stored game's text ends with the time that it sorts by, which can so be read without parsing. */
export function sortingTimeIn(text: string): string {
  return text.slice(-'2026-12-25T12:00:00.000Z"}'.length);
}

export function readPastGame(data: unknown): Parsed<PastGame> {
  const { value: match, problem } = fromRecord(data);
  if (problem) return { problem };
  const [finishedAt, sortsAt] = isFields(data) ? [data.finishedAt, data.sortsAt].map(readTime) : [];
  if (!finishedAt || !isOver(match.game)) return DAMAGED;
  return { value: { ...match, finishedAt, ...(sortsAt && { sortsAt }) } };
}

/** Some tools that rewrite JSON also move its times into the local zone. */
export function readTime(data: unknown): string | null {
  // toJSON gives null for a date that doesn't exist.
  return typeof data === "string" && ISO_TIME.test(data) ? new Date(data).toJSON() : null;
}

export function keepPastGame(store: Store, past: PastGame): void {
  if (!isKept(store, past.id)) store.write(keyOf(past), formatPastGame(past));
}

/** Dates a match that has just been won. It comes after every game before it, whatever the clock says. */
export function dateFinish(store: Store, match: Match, time: Date): PastGame {
  const latest = Date.parse(store.read(LATEST_FINISH.key) ?? "");
  const sortsAt = latest >= time.getTime() ? new Date(latest + 1).toJSON() : undefined;
  const past = { ...match, finishedAt: time.toJSON(), sortsAt };
  noteFinish(store, past);
  return past;
}

export function noteFinish(store: Store, { finishedAt, sortsAt = finishedAt }: PastGame): void {
  if (sortsAt > (store.read(LATEST_FINISH.key) ?? ""))
    store.writeIfRoom(LATEST_FINISH.key, sortsAt);
}

export function keyOf(past: PastGame): string {
  return PAST_GAME_PREFIXES[toRecord(past).version - 1] + past.id;
}

export function isPastGameKey(key: string): boolean {
  return PAST_GAME_PREFIXES.some((prefix) => key.startsWith(prefix));
}

export function isKept(store: Store, id: string): boolean {
  return keptText(store, id) !== "";
}

/** Whether a game is kept, but storage had no room for it. */
export function isOnlyInMemory(store: Store, id: string): boolean {
  return PAST_GAME_PREFIXES.some((prefix) => store.hasUnsaved(prefix + id));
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
