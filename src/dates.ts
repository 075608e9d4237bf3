// Days of the calendar, written as "2026-12-25".

const MINUTE_MS = 60_000;

/** The date on the player's own calendar. */
export function localDate(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toJSON().slice(0, 10);
}
