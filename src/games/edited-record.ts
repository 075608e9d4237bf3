// Records that were edited by hand: what can only have one meaning is taken, and the rest is explained.

import { TARGETS } from "../game";
import { isFields, type Fields } from "../parsing";
import { MAX_NAME_LENGTH } from "../players";
import { fromRecord } from "../record";
import { PLAYER_KINDS } from "../seats";
import { blankDay, readDay } from "./day";
import { readTime } from "./past-game";
import { seatingFault } from "./seating-fault";

const TEXT_FIELDS = ["id", "name", "moves"];
const SOUND_RECORD = { version: 1, id: "a", target: TARGETS.usual, starter: 0, moves: "" };

const EXPECTED: Partial<Record<string, string>> = {
  id: "up to 64 letters, digits or hyphens",
  target: `a whole number from ${TARGETS.least} to ${TARGETS.most}`,
  players: `a list, with names of up to ${MAX_NAME_LENGTH} characters, and kinds among ${PLAYER_KINDS.join(", ")}`,
  moves: "the faces 1 to 6 and H, ending at the win only if the game is finished",
  date: "a date such as 2026-12-31",
  finishedAt: "a time such as 2026-12-31T18:30:00Z",
};

/** Takes a number out of its quotes, puts quotes round text, and lowers the case of a kind. */
export function tidyValues(data: unknown, field = ""): unknown {
  if (Array.isArray(data)) return data.map((item) => tidyValues(item));
  if (isFields(data))
    return Object.fromEntries(
      Object.entries(data).map(([key, item]) => [key, tidyValues(item, key)]),
    );
  if (TEXT_FIELDS.includes(field)) return Number.isSafeInteger(data) ? String(data) : data;
  if (typeof data !== "string") return data;
  if (field === "kind") return data.trim().toLowerCase();
  return /^\s*-?\d+\s*$/.test(data) ? Number(data) : data;
}

/** Says which field makes a record unreadable. */
export function faultIn(record: unknown, isFinished: boolean): string | undefined {
  if (!isFields(record)) return undefined;
  const hasBadTime = isFinished && !readTime(record.finishedAt);
  const field = firstBadField(record) ?? (hasBadTime ? "finishedAt" : "moves");
  return seatingFault(record) ?? faultText(field);
}

/** The same for a day of the streak. */
export function faultInDay(day: unknown): string | undefined {
  if (!isFields(day)) return undefined;
  const sound = { version: 1, ...blankDay("2026-12-31") };
  const isBad = (field: string): unknown => readDay({ ...sound, [field]: day[field] }).problem;
  return faultText(Object.keys(sound).find(isBad) ?? "game");
}

function faultText(field: string): string {
  const rule = EXPECTED[field] ? `should be ${EXPECTED[field]}` : "can't be read";
  return `is damaged: its "${field}" ${rule}`;
}

/** Copies the fields into a sound record one by one, until the record's own reader refuses it. */
function firstBadField(record: Fields): string | undefined {
  const trial: Record<string, unknown> = { ...SOUND_RECORD, players: [{ name: "" }, { name: "" }] };
  const setup = ["version", "id", "target", "players", "starter"];
  const others = Object.keys(record).filter((field) => field !== "moves");
  return [...setup, ...others, "moves"].find((field) => {
    trial[field] = record[field];
    return fromRecord(trial).problem;
  });
}
