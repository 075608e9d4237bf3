// Finished games, as they are stored and exported. Each has its own key, so adding a game is as
// quick with thousands stored as with none, and no game is stored twice.

import * as v from "valibot";
import type { Match } from "../match/match";
import { renameInMatch, type Renaming } from "../match/standings";
import { fromJson, parse, type Format, type Parsed, type Schema } from "./format";
import { FinishedRecordSchema, toRecord } from "./record";
import type { Store } from "./store";

export const FINISHED_GAME_PREFIX = "past2:";
/** Version 1 records keep their old prefix, since moving thousands needs time and room. */
const PREFIXES = [FINISHED_GAME_PREFIX, "past:"];

const FINISHED_AT = /"finishedAt":"([^"]+)"/;
const SORTS_AT = /"sortsAt":"([^"]+)"/;

export interface FinishedGame extends Match {
  /** An ISO 8601 time in UTC, so that sorting the text sorts by time. */
  readonly finishedAt: string;
  /** A time to sort by, if a wrong clock dated this game before an earlier game. */
  readonly sortsAt?: string;
}

/** Some tools that rewrite JSON also move its times into the local zone. */
export const TimeSchema = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)$/),
  v.check((time) => !Number.isNaN(Date.parse(time))),
  v.transform((time) => new Date(time).toJSON()),
);

export const FinishedGameSchema: Schema<FinishedGame> = v.intersect([
  FinishedRecordSchema,
  v.object({ finishedAt: TimeSchema, sortsAt: v.optional(TimeSchema) }),
]);

const StoredGameSchema = fromJson(FinishedGameSchema);

/** The time of the newest finished game. */
export const LATEST_FINISH: Format<string | null> = {
  key: "latest-finish",
  empty: null,
  schema: TimeSchema,
  format: String,
};

export function formatFinishedGame(finished: FinishedGame): string {
  return JSON.stringify({
    ...toRecord(finished),
    finishedAt: finished.finishedAt,
    sortsAt: finished.sortsAt,
  });
}

export function parseFinishedGame(text: string | null): Parsed<FinishedGame> {
  return parse(StoredGameSchema, text);
}

/** Finds a stored game's sorting time without parsing the game, so that thousands sort quickly. */
export function peekSortingTime(text: string): string {
  return (SORTS_AT.exec(text) ?? FINISHED_AT.exec(text))?.[1] ?? "";
}

/** Counts the names in a stored game without parsing it. Latecomers count too. */
export function peekNameCount(text: string): number {
  return text.match(/"name":/g)?.length ?? 0;
}

/** Finds the time of the win in a stored game, in milliseconds, without parsing the game. */
export function peekFinishingTime(text: string): number {
  return Date.parse(FINISHED_AT.exec(text)?.[1] ?? "");
}

export function sortingTimeOf({ finishedAt, sortsAt = finishedAt }: FinishedGame): number {
  return Date.parse(sortsAt);
}

export function saveFinishedGame(store: Store, finished: FinishedGame): void {
  if (!hasFinishedGame(store, finished.id)) {
    store.write(FINISHED_GAME_PREFIX + finished.id, formatFinishedGame(finished));
  }
}

export function readFinishedGame(store: Store, id: string): FinishedGame | undefined {
  return parseFinishedGame(finishedGameText(store, id)).value;
}

/** Renames a person in a stored game, and returns whether they were in it. */
export function renameInFinishedGame(store: Store, id: string, renaming: Renaming): boolean {
  const key = PREFIXES.map((prefix) => prefix + id).find((each) => store.read(each));
  const finished = readFinishedGame(store, id);
  const renamed = finished && renameInMatch(finished, renaming);
  if (key && renamed && renamed !== finished) store.write(key, formatFinishedGame(renamed));
  return renamed !== finished;
}

export function removeFinishedGame(store: Store, id: string): void {
  for (const prefix of PREFIXES) store.remove(prefix + id);
}

export function hasFinishedGame(store: Store, id: string): boolean {
  return finishedGameText(store, id) !== null;
}

export function finishedGameKeys(store: Store): string[] {
  return store.keys("past").filter(isFinishedGameKey);
}

export function isFinishedGameKey(key: string): boolean {
  return PREFIXES.some((prefix) => key.startsWith(prefix));
}

/** Dates a match that was just won. It sorts after all others, whatever the clock says. */
export function stampFinishTime(store: Store, match: Match, time: Date): FinishedGame {
  const latest = Date.parse(store.read(LATEST_FINISH.key) ?? "");
  const sortsAt = latest >= time.getTime() ? new Date(latest + 1).toJSON() : undefined;
  const finished = { ...match, finishedAt: time.toJSON(), sortsAt };
  noteLatestFinish(store, finished);
  return finished;
}

export function noteLatestFinish(
  store: Store,
  { finishedAt, sortsAt = finishedAt }: FinishedGame,
): void {
  if (sortsAt > (store.read(LATEST_FINISH.key) ?? "")) {
    store.writeIfRoom(LATEST_FINISH.key, sortsAt);
  }
}

export function finishedGameText(store: Store, id: string): string | null {
  return PREFIXES.map((prefix) => store.read(prefix + id)).find(Boolean) ?? null;
}
