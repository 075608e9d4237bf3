// Who has won how often this evening. Wins follow a person's id, and wait under their name if they leave.

import { DAMAGED, isCount, isFields, parseJson, readVersioned } from "../../parsing";
import type { Fields, Parsed } from "../../parsing";
import { plainName } from "../../plain-name";
import type { Format } from "../../storage/store";

const VERSION = 1;
export const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

/** Someone who can win. A computer that stands in for a person who left has no id. */
export interface Winner {
  readonly id?: number;
  readonly name: string;
}

export interface Seated extends Winner {
  readonly id: number;
}

export interface Count extends Winner {
  readonly wins: number;
  /** The highest id that sat with them. Only someone with a higher one can be them, come back. */
  readonly newestId: number;
}

export interface Evening {
  readonly lastWinAt: number;
  /** The game counted last, so that none counts twice. */
  readonly lastId: string;
  readonly counts: readonly Count[];
}

export const EVENING: Format<Evening> = {
  key: "evening",
  empty: { lastWinAt: 0, lastId: "", counts: [] },
  format: (evening) => JSON.stringify({ version: VERSION, ...evening }),
  parse: (text) => readVersioned(parseJson(text), VERSION, readEvening),
};

/** An evening ends after a long break, and never at midnight. */
export function countsAt({ lastWinAt, counts }: Evening, time: Date): readonly Count[] {
  return time.getTime() - lastWinAt < LONGEST_BREAK_MS ? counts : [];
}

/**
 * Brings the counts up to date with the line-up. A newcomer takes over the wins that wait under
 * their name once that name is sure: they have typed it, or play has begun.
 */
export function followLineup(
  counts: readonly Count[],
  lineup: readonly Seated[],
  hasPlayBegun: boolean,
): Count[] {
  const newestId = Math.max(...lineup.map(({ id }) => id));
  let away = counts.filter((count) => count.wins > 0 && !lineup.some(({ id }) => id === count.id));
  const seated = lineup.map(({ id, name }) => {
    const own = counts.find((count) => count.id === id);
    const isNameSure = hasPlayBegun || (own !== undefined && own.name !== name);
    const waiting = away.find(
      (count) => isNameSure && count.newestId < id && isCalled(count, name),
    );
    away = away.filter((count) => count !== waiting);
    return { id, name, newestId, wins: (own?.wins ?? 0) + (waiting?.wins ?? 0) };
  });
  return [...seated, ...away];
}

export function winsOf(counts: readonly Count[], winner: Winner): number {
  return counts.find((count) => isFor(count, winner))?.wins ?? 0;
}

export function addWin(counts: readonly Count[], winner: Winner): Count[] {
  const own = counts.find((count) => isFor(count, winner)) ?? { ...winner, wins: 0, newestId: -1 };
  return [...counts.filter((count) => count !== own), { ...own, wins: own.wins + 1 }];
}

function isFor(count: Count, { id, name }: Winner): boolean {
  return count.id === id && (id !== undefined || isCalled(count, name));
}

function isCalled(count: Count, name: string): boolean {
  return plainName(count.name) === plainName(name);
}

function readEvening({ lastWinAt, lastId, counts }: Fields): Parsed<Evening> {
  if (typeof lastWinAt !== "number" || typeof lastId !== "string") return DAMAGED;
  return Array.isArray(counts) && counts.every(isSoundCount)
    ? { value: { lastWinAt, lastId, counts } }
    : DAMAGED;
}

function isSoundCount(data: unknown): boolean {
  if (!isFields(data) || typeof data.name !== "string") return false;
  return isCount(data.wins) && isCount(data.id ?? 0) && Number.isInteger(data.newestId);
}
