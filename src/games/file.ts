// The file that Export writes and Import reads.

import { isFields, parseJson, readVersioned, type Problem } from "../parsing";
import { MAX_MOVES_TEXT } from "../record";
import type { SlicedMap } from "./library";
import { formatPastGame, readPastGame, type PastGame } from "./past-game";
import { seatingFault } from "./seating-fault";

const FORMAT = "pig-games";
const VERSION = 1;
const MAX_MEGABYTES = 10;

/** Its message is for the player, and names the cause. */
export class Refusal extends Error {}

const REASONS: Record<Problem, string> = {
  damaged: "is damaged or cut short",
  newer: "is from a newer version of Pig",
  "too-long": `has more than ${MAX_MOVES_TEXT} moves`,
};

/** One game a line, which keeps the file small and still easy to look through. */
export async function formatFile(
  games: readonly PastGame[],
  mapInSlices: SlicedMap,
): Promise<string> {
  const lines = await mapInSlices(games, formatPastGame);
  return `{"format":"${FORMAT}","version":${VERSION},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** Gives every game in the file, or throws a `Refusal`, as `check` may before any is replayed. */
export async function parseFile(
  file: Blob,
  mapInSlices: SlicedMap,
  check?: (entries: readonly unknown[]) => void,
): Promise<PastGame[]> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`The file is over ${MAX_MEGABYTES} MB.`);
  const entries = entriesIn(decode(new Uint8Array(await file.arrayBuffer())));
  check?.(entries);
  return mapInSlices([...entries.entries()], ([index, entry]) => {
    const { value, problem } = readPastGame(entry);
    if (!problem) return value;
    const cause = (problem === "damaged" && seatingFault(entry)) || REASONS[problem];
    throw new Refusal(`Game ${index + 1} in the file ${cause}.`);
  });
}

function entriesIn(text: string): unknown[] {
  if (text.trim() === "") throw new Refusal("The file is empty.");
  const data = parseJson(text);
  const isOurs = isFields(data) ? data.format === FORMAT : text.includes(`"${FORMAT}"`);
  if (!isOurs) throw new Refusal("The file is not an export of Pig games.");
  const { value, problem } = readVersioned<unknown[]>(data, VERSION, ({ games }) =>
    Array.isArray(games) ? { value: games } : { problem: "damaged" },
  );
  if (problem) throw new Refusal(`The file ${REASONS[problem]}.`);
  return value;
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
