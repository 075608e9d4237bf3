// How many days in a row have been earned.

import { addDays, type ZonedDate } from "../../lib/dates";

/** A move east by more than daylight saving ever makes, in minutes. */
const LONG_FLIGHT = 180;

export interface Streaks {
  /** It is still alive while today is unplayed. */
  readonly current: number;
  readonly best: number;
}

/** Takes each earned day once, in any order. */
export function streaksOf(earned: readonly ZonedDate[], today: ZonedDate): Streaks {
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

/** A day that was played early waits for its date, unless it is a flight west that has turned today back. */
function hasCome({ date, zone }: ZonedDate, today: ZonedDate): boolean {
  return date <= today.date || (zone > today.zone && date === addDays(today.date, 1));
}

/** A flight east can skip a date, and that breaks no streak. */
function leadsTo(day: ZonedDate, next: ZonedDate): boolean {
  return next.date <= addDays(day.date, next.zone - day.zone >= LONG_FLIGHT ? 2 : 1);
}
