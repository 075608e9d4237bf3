// The part of a record that sets a match apart from a classic one. It alone lists the ways to play.

import { TARGETS, type Seating } from "./game";
import { byLinkMode } from "./modes/by-link";
import { classicMode, type Mode } from "./modes/classic";
import { dailyMode } from "./modes/daily";
import { isFields, type Fields } from "./parsing";
import type { Match } from "./record";

/** The one scored try at a date, on its own day or late, or practice after that. */
const ATTEMPTS = ["on-the-day", "late", "practice"] as const;

export interface Daily {
  /** Such as "2026-12-25". It fixes the dice. */
  readonly date: string;
  readonly attempt: (typeof ATTEMPTS)[number];
  /** The player's time zone when it began, in minutes east of UTC. */
  readonly zone: number;
}

export interface Terms {
  /** The coach or the map was used while the game went on. */
  readonly helped?: true;
  readonly daily?: Daily;
  /** The seat of a friend who plays by link. */
  readonly remote?: number;
}

export function modeOf(match: Match): Mode {
  if (match.daily) return dailyMode(match, match.daily);
  if (match.remote !== undefined) return byLinkMode(match, match.remote);
  return classicMode(match);
}

/** The terms alone, with no field for one that doesn't apply. */
export function termsOf({ helped, daily, remote }: Terms): Terms {
  return {
    ...(helped && { helped }),
    ...(daily && { daily }),
    ...(remote !== undefined && { remote }),
  };
}

export function readTerms(fields: Fields, { players, starter }: Seating): Terms | null {
  const { helped, daily, remote, target } = fields;
  const fitsDaily = players === 2 && starter === 0 && target === TARGETS.usual;
  const isValid =
    (helped === undefined || typeof helped === "boolean") &&
    (daily === undefined || (isDaily(daily) && fitsDaily)) &&
    (remote === undefined || ((remote === 0 || remote === 1) && players === 2 && !daily));
  return isValid ? termsOf(fields) : null;
}

function isDaily(data: unknown): boolean {
  if (!isFields(data) || !Number.isInteger(data.zone)) return false;
  return isDate(data.date) && ATTEMPTS.some((attempt) => attempt === data.attempt);
}

/** A day of the calendar, in a year of four digits. The 30th of February comes back from `Date` as another day, or none. */
export function isDate(value: unknown): value is string {
  return /^\d/.test(String(value)) && new Date(String(value)).toJSON()?.slice(0, 10) === value;
}

/** @deprecated Ask the match's mode whether it `allowsTableChanges` or `allowsHelp`. */
export function isFixed(terms: Terms): boolean {
  return !modeOf(terms as Match).allowsTableChanges;
}
