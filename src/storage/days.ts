// The days that have been played. Each has a key of its own, so a day can't be counted twice.

import { localDate } from "../dates";
import { blankDay, earnsDay, formatDay, mergeDays, readDay, type Day } from "../games/day";
import { PAST_GAME_PREFIXES, readKeptGame, type PastGame } from "../games/past-game";
import { DAMAGED, parseJson, type Parsed } from "../parsing";
import { isDate } from "../terms";
import type { Format, Slot } from "./store";
import type { StoredData } from "./stored-data";

const PREFIX = "day:";
const [, GAME_PREFIX] = PAST_GAME_PREFIXES;
/** A daily game's id has its date in it, so that it can be found by its key among thousands of others. */
const DAILY_ID_START = "daily-";

export type DaysNeeds = Pick<StoredData, "slotFor" | "store">;

export function dailyGameId(date: string, unique: string): string {
  return `${DAILY_ID_START}${date}-${unique}`;
}

export class Days {
  private readonly slots = new Map<string, Slot<Day>>();

  constructor(private readonly data: DaysNeeds) {}

  on(date: string): Day {
    this.noteFinishedGames(date);
    return this.slot(date).read();
  }

  /** Newest first. */
  all(): Day[] {
    this.noteFinishedGames();
    const dates = this.data.store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
    return dates
      .filter(isDate)
      .sort()
      .reverse()
      .map((date) => this.slot(date).read());
  }

  /** Answers whether anything in it was new. */
  add(day: Day): boolean {
    const slot = this.slot(day.date);
    const merged = mergeDays(slot.read(), day);
    const isNew = formatDay(merged) !== formatDay(slot.read());
    if (isNew) slot.write(merged);
    return isNew;
  }

  /** Gives each day that has no game the one that is stored, which an older version may have left. */
  noteFinishedGames(date = ""): void {
    const { store } = this.data;
    const newIds = store
      .keys(GAME_PREFIX + DAILY_ID_START + date)
      .map((key) => key.slice(GAME_PREFIX.length))
      .filter((id) => !this.slot(dateIn(id)).read().game);
    for (const id of newIds) this.addGame(readKeptGame(store, id));
  }

  private addGame(past?: PastGame): void {
    if (!past?.daily) return;
    const { date, zone, attempt } = past.daily;
    const finishedOn = localDate(new Date(past.finishedAt));
    this.add({
      ...blankDay(date),
      zone,
      isEarned: earnsDay(date, finishedOn, attempt === "on-the-day"),
      game: { moves: past.game.moves, isScored: attempt !== "practice" },
    });
  }

  private slot(date: string): Slot<Day> {
    const slot = this.slots.get(date) ?? this.data.slotFor(formatOf(date));
    this.slots.set(date, slot);
    return slot;
  }
}

function dateIn(id: string): string {
  return id.slice(DAILY_ID_START.length).slice(0, "2026-12-25".length);
}

function formatOf(date: string): Format<Day> {
  function parse(text: string): Parsed<Day> {
    const day = readDay(parseJson(text));
    return day.problem || day.value.date === date ? day : DAMAGED;
  }

  return { key: PREFIX + date, empty: blankDay(date), format: formatDay, parse };
}
