// Days of the calendar, written as "2026-12-25".

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const EASTMOST_ZONE = 14 * 60;

/** The date on the player's own calendar. */
export function localDate(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toJSON().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toJSON().slice(0, 10);
}

/** The latest date that it is anywhere on Earth. */
export function furthestDate(time: Date): string {
  return new Date(time.getTime() + EASTMOST_ZONE * MINUTE_MS).toJSON().slice(0, 10);
}
