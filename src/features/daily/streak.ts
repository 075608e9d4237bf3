// How many days in a row have been earned.

import { addDays, type ZonedDate } from "../../lib/dates";

/** A change of time zone, in minutes, that only a flight east can explain. */
const LONG_FLIGHT = 180;

export interface Streaks {
  /** The current streak, which stays alive while today is unplayed. */
  readonly current: number;
  readonly best: number;
}

/** Counts the streaks in the earned days, which may be in any order. */
export function countStreaks(earned: readonly ZonedDate[], today: ZonedDate): Streaks {
  const days = earned.filter((day) => hasCome(day, today));
  days.sort((a, b) => (a.date < b.date ? -1 : 1));
  let run = 0;
  let best = 0;
  days.forEach((day, index) => {
    run = index > 0 && leadsTo(days[index - 1], day) ? run + 1 : 1;
    best = Math.max(best, run);
  });
  const latest = days.at(-1);
  return { current: latest && leadsTo(latest, today) ? run : 0, best };
}

/** Whether a day's date has come. A flight west, which can turn today back, doesn't undo that. */
function hasCome({ date, zone }: ZonedDate, today: ZonedDate): boolean {
  return date <= today.date || (zone > today.zone && date === addDays(today.date, 1));
}

/** Whether one day follows another. A flight east can skip a date, and that breaks no streak. */
function leadsTo(day: ZonedDate, next: ZonedDate): boolean {
  return next.date <= addDays(day.date, next.zone - day.zone >= LONG_FLIGHT ? 2 : 1);
}
