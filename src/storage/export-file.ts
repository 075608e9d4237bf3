// The file that Export writes and Import reads.

import * as v from "valibot";
import { mapInSlices } from "../lib/slices";
import type { Match } from "../match/match";
import { DayFieldsSchema, finishedGameOf, formatDay, type Day } from "./day";
import { DatedLogSchema, type DatedLog } from "./days";
import { explainBadRecord } from "./field-faults";
import { FinishedGameSchema, formatFinishedGame, type FinishedGame } from "./finished-games";
import { versioned } from "./format";
import { isObject, readFileEntries, readJsonFile, readLists } from "./json-file";
import { toRecord, UnfinishedRecordSchema } from "./record";

const FORMAT = "pig-games";
const VERSION = 1;
const TEXT_FIELDS = ["id", "name", "moves"];

const ListsSchema = v.object({
  games: v.array(v.unknown()),
  unfinished: v.optional(v.array(v.unknown()), []),
  days: v.optional(v.array(v.unknown()), []),
  dailyLogs: v.optional(v.array(v.unknown()), []),
});

/** A day whose game doesn't replay to a win still has its calls, and its place in the streak. */
const DaySchema = v.pipe(
  versioned(DayFieldsSchema),
  v.transform((day) => (finishedGameOf(day) ? day : { ...day, game: undefined })),
);

const KINDS = {
  game: { noun: "game", schema: FinishedGameSchema, explain: explainBadRecord },
  unfinished: { noun: "unfinished", schema: UnfinishedRecordSchema, explain: explainBadRecord },
  day: { noun: "day", schema: DaySchema, explain: explainBadRecord },
  log: { noun: "log", schema: DatedLogSchema, explain: explainBadRecord },
} as const;

export interface FileContents {
  readonly games: readonly FinishedGame[];
  readonly unfinished: readonly Match[];
  readonly days: readonly Day[];
  readonly dailyLogs?: readonly DatedLog[];
}

/** One game or day a line, which keeps the file small and still easy to look through. */
export async function formatFile(contents: FileContents): Promise<string> {
  const { games, unfinished, days, dailyLogs = [] } = contents;
  const lists = {
    games: await mapInSlices(games, formatFinishedGame),
    unfinished: unfinished.map((match) => JSON.stringify(toRecord(match))),
    days: days.map(formatDay),
    ...(dailyLogs.length > 0 && { dailyLogs: dailyLogs.map((log) => JSON.stringify(log)) }),
  };
  const fields = Object.entries(lists).map(
    ([name, lines]) => `"${name}":[\n${lines.join(",\n")}\n]`,
  );
  return `{"format":"${FORMAT}","version":${VERSION},${fields.join()}}\n`;
}

/** Reads a whole file, or throws a `Refusal`. `checkRoom` may refuse it before any replay. */
export async function readFile(
  file: Blob,
  checkRoom?: (games: readonly unknown[]) => void,
): Promise<FileContents> {
  const lists = readLists(ListsSchema, tidyValues(await readJsonFile(file, FORMAT)));
  checkRoom?.(lists.games);
  return {
    games: await readFileEntries(lists.games, KINDS.game),
    unfinished: await readFileEntries(lists.unfinished, KINDS.unfinished),
    days: await readFileEntries(lists.days, KINDS.day),
    dailyLogs: await readFileEntries(lists.dailyLogs, KINDS.log),
  };
}

/** Repairs a hand-edited file: numbers in quotes, text without, and "Easy" for "easy". */
function tidyValues(data: unknown, field = ""): unknown {
  if (Array.isArray(data)) return data.map((item) => tidyValues(item));
  if (isObject(data)) {
    return Object.fromEntries(
      Object.entries(data).map(([key, item]) => [key, tidyValues(item, key)]),
    );
  }
  if (TEXT_FIELDS.includes(field)) return Number.isSafeInteger(data) ? String(data) : data;
  if (typeof data !== "string") return data;
  if (field === "kind") return data.trim().toLowerCase();
  return /^\s*-?\d+\s*$/.test(data) ? Number(data) : data;
}
