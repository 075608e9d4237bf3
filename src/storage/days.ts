// The days that have been played. Each has a key of its own, so a day can't be counted twice.

import * as v from "valibot";
import { isDate, localDate } from "../lib/dates";
import { blankDay, dayFormat, earnsDay, formatDay, mergeDays, type Day } from "./day";
import { DAY_PREFIX, LOG_PREFIX } from "./day-keys";
import { FINISHED_GAME_PREFIX, readFinishedGame, type FinishedGame } from "./finished-games";
import { DateSchema, IdSchema, jsonFormat, type Format } from "./format";
import type { StoredData } from "./stored-data";
import type { StoredValue } from "./stored-value";

/** A daily game's id holds its date, so that its key alone finds it among thousands. */
const DAILY_ID_START = "daily-";

/** The log of one date's daily game. It is kept apart from the games, which can be deleted. */
const DailyLogSchema = v.object({
  /** The id of the scored try, or empty until that has been on the board. */
  id: v.union([v.literal(""), IdSchema]),
  /** Whether a move has been made in the scored try, after which there is no other. */
  isBegun: v.boolean(),
  /** The fragment of a friend's challenge, if one was opened. */
  challenge: v.string(),
});

export type DailyLog = v.InferOutput<typeof DailyLogSchema>;

/** A log as it travels in an export. */
export const DatedLogSchema = v.object({ ...DailyLogSchema.entries, date: DateSchema });

export type DatedLog = v.InferOutput<typeof DatedLogSchema>;

/** Lists the logs that are worth exporting, newest first. */
export function listDailyLogs({ store, storedValue }: StoredData): DatedLog[] {
  const dates = store
    .keys(LOG_PREFIX)
    .map((key) => key.slice(LOG_PREFIX.length))
    .filter(isDate);
  const logs = dates
    .sort()
    .reverse()
    .map((date) => ({ date, ...storedValue(dailyLogFormat(date)).read() }));
  return logs.filter(({ isBegun, challenge }) => isBegun || challenge);
}

/** Merges an imported log. A try that was begun on another device is used up here too. */
export function mergeDailyLog({ storedValue }: StoredData, { date, ...theirs }: DatedLog): void {
  const stored = storedValue(dailyLogFormat(date));
  const ours = stored.read();
  const { id, isBegun } = ours.isBegun || !theirs.isBegun ? ours : theirs;
  stored.write({ id, isBegun, challenge: ours.challenge || theirs.challenge });
}

export function dailyLogFormat(date: string): Format<DailyLog> {
  const empty = { id: "", isBegun: false, challenge: "" };
  return jsonFormat({ key: LOG_PREFIX + date, empty, schema: DailyLogSchema });
}

export function dailyGameId(date: string, unique: string): string {
  return `${DAILY_ID_START}${date}-${unique}`;
}

/** Opens the days, after copying in any daily games that they don't yet have. */
export function openDays(data: StoredData): Days {
  const days = new Days(data);
  days.copyFinishedGames();
  return days;
}

export class Days {
  private readonly opened = new Map<string, StoredValue<Day>>();

  constructor(private readonly data: StoredData) {}

  on(date: string): Day {
    return this.stored(date).read();
  }

  /** Newest first. */
  all(): Day[] {
    const dates = this.data.store.keys(DAY_PREFIX).map((key) => key.slice(DAY_PREFIX.length));
    return dates
      .filter(isDate)
      .sort()
      .reverse()
      .map((date) => this.stored(date).read());
  }

  /** Merges a day into the stored day, and returns whether that added anything. */
  add(day: Day): boolean {
    const stored = this.stored(day.date);
    const merged = mergeDays(stored.read(), day);
    const isNew = formatDay(merged) !== formatDay(stored.read());
    if (isNew) stored.write(merged);
    return isNew;
  }

  /** Copies each finished daily game into its day, if that day has no game yet. */
  copyFinishedGames(date = ""): void {
    const { store } = this.data;
    const newIds = store
      .keys(FINISHED_GAME_PREFIX + DAILY_ID_START + date)
      .map((key) => key.slice(FINISHED_GAME_PREFIX.length))
      .filter((id) => !this.stored(dateOfGameId(id)).read().game);
    for (const id of newIds) this.addGame(readFinishedGame(store, id));
  }

  private addGame(finished?: FinishedGame): void {
    if (!finished?.daily) return;
    const { date, zone, attempt } = finished.daily;
    const finishedOn = localDate(new Date(finished.finishedAt));
    this.add({
      ...blankDay(date),
      zone,
      isEarned: earnsDay(date, finishedOn, attempt === "on-the-day"),
      game: { moves: finished.game.moves, isScored: attempt !== "practice" },
    });
  }

  private stored(date: string): StoredValue<Day> {
    const stored = this.opened.get(date) ?? this.data.storedValue(dayFormat(date));
    this.opened.set(date, stored);
    return stored;
  }
}

function dateOfGameId(id: string): string {
  return id.slice(DAILY_ID_START.length).slice(0, "2026-12-25".length);
}
