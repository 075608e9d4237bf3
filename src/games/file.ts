// The file that Export writes and Import reads.

import { parse, type ParseError } from "jsonc-parser";
import { isOver } from "../game";
import {
  DAMAGED,
  isFields,
  readVersioned,
  type Fields,
  type Parsed,
  type Problem,
} from "../parsing";
import { formatRecord, fromRecord, MAX_MOVES_TEXT, withoutPersonIds, type Match } from "../record";
import { finishedGameOf, formatDay, readDay, type Day } from "./day";
import { faultIn, faultInDay, tidyValues } from "./edited-record";
import type { SlicedMap } from "./library";
import { formatPastGame, readPastGame, type PastGame } from "./past-game";

const FORMAT = "pig-games";
const VERSION = 1;
const MAX_MEGABYTES = 10;

/** Its message is for the player, and names the cause. */
export class Refusal extends Error {}

export interface FileContents {
  readonly games: PastGame[];
  readonly unfinished: Match[];
  readonly days: Day[];
}

type Entries = Record<keyof FileContents, unknown[]>;

const REASONS: Record<Problem, string> = {
  damaged: "is damaged or cut short",
  newer: "is from a newer version of Pig",
  "too-long": `has more than ${MAX_MOVES_TEXT} moves`,
};

/** One game or day a line, which keeps the file small and still easy to look through. */
export async function formatFile(
  games: readonly PastGame[],
  mapInSlices: SlicedMap,
  unfinished: readonly Match[] = [],
  days: readonly Day[] = [],
): Promise<string> {
  const lists = {
    games: await mapInSlices(games, formatPastGame),
    unfinished: unfinished.map(withoutPersonIds).map(formatRecord),
    ...(days.length > 0 && { days: days.map(formatDay) }),
  };
  const fields = Object.entries(lists).map(
    ([name, lines]) => `"${name}":[\n${lines.join(",\n")}\n]`,
  );
  return `{"format":"${FORMAT}","version":${VERSION},${fields.join()}}\n`;
}

/** Gives all that is in the file, or throws a `Refusal`, as `check` may before any game is replayed. */
export async function readFile(
  file: Blob,
  mapInSlices: SlicedMap,
  check?: (entries: readonly unknown[]) => void,
): Promise<FileContents> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`The file is over ${MAX_MEGABYTES} MB.`);
  const { games, unfinished, days } = entriesIn(decode(new Uint8Array(await file.arrayBuffer())));
  check?.(games);
  return {
    games: await mapInSlices([...games.entries()], ([index, entry]) =>
      readEntry(entry, readPastGame, `Game ${index + 1}`),
    ),
    unfinished: await mapInSlices([...unfinished.entries()], ([index, entry]) =>
      readEntry(entry, readUnfinished, `Unfinished game ${index + 1}`),
    ),
    days: await mapInSlices([...days.entries()], ([index, entry]) => readDayEntry(entry, index)),
  };
}

/** The finished games alone. */
export async function parseFile(...reading: Parameters<typeof readFile>): Promise<PastGame[]> {
  return (await readFile(...reading)).games;
}

function readEntry<Game>(
  entry: unknown,
  read: (data: unknown) => Parsed<Game>,
  name: string,
): Game {
  const { value, problem } = read(entry);
  if (!problem) return value;
  const cause =
    (problem === "damaged" && faultIn(entry, read === readPastGame)) || REASONS[problem];
  throw new Refusal(`${name} in the file ${cause}.`);
}

function readDayEntry(entry: unknown, index: number): Day {
  const { value: day, problem = "damaged" } = readDay(entry);
  if (day && (!day.game || finishedGameOf(day))) return day;
  const cause = (problem === "damaged" && faultInDay(entry)) || REASONS[problem];
  throw new Refusal(`Day ${index + 1} in the file ${cause}.`);
}

function readUnfinished(data: unknown): Parsed<Match> {
  const { value: match, problem } = fromRecord(data);
  if (problem) return { problem };
  return isOver(match.game) ? DAMAGED : { value: withoutPersonIds(match) };
}

function entriesIn(text: string): Entries {
  if (text.trim() === "") throw new Refusal("The file is empty.");
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true });
  const isOurs =
    errors.length > 0 ? text.includes(FORMAT) : isFields(data) && data.format === FORMAT;
  if (!isOurs) throw new Refusal("The file is not an export of Pig games.");
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw new Refusal(`The file ${REASONS.damaged}, at line ${line}.`);
  }
  const { value, problem } = readVersioned(tidyValues(data), VERSION, readLists);
  if (problem) throw new Refusal(`The file ${REASONS[problem]}.`);
  return value;
}

/** Older files have no unfinished games and no days. */
function readLists({ games, unfinished = [], days = [] }: Fields): Parsed<Entries> {
  return Array.isArray(games) && Array.isArray(unfinished) && Array.isArray(days)
    ? { value: { games, unfinished, days } }
    : DAMAGED;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("The file is not text in UTF-8 or UTF-16, as an export of Pig games is.");
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows by its byte-order mark or by a zero. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}
