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

/** Counts to local midnight by the calendar, since a day is not always 24 hours long. */
export function minutesUntilTomorrow(time: Date): number {
  const midnight = new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1);
  return Math.ceil((midnight.getTime() - time.getTime()) / MINUTE_MS);
}

/** A date, and the time zone in which it was that date, in minutes east of UTC. */
export interface ZonedDate {
  readonly date: string;
  readonly zone: number;
}

export function zonedDate(time: Date): ZonedDate {
  return { date: localDate(time), zone: -time.getTimezoneOffset() };
}

/** Whether a date exists. `Date` alone would turn the 30th of February into another day. */
export function isDate(text: string): boolean {
  return /^\d/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

type WeekInfo = { readonly firstDay: number };

/** The region's first weekday, from 1 for Monday to 7 for Sunday. The default is Monday. */
export function firstDayOfWeek(): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    navigator.language,
  );
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
