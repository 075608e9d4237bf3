// Tracks what has been played on each date. A date gives one scored try, and then practice.

import { hasStarted, newGame, type Game } from "../../game";
import { addDays, zonedDate, type ZonedDate } from "../../lib/dates";
import { hashOf } from "../../lib/hash";
import type { Daily, Match } from "../../match/match";
import { playerIn } from "../../match/players";
import type { Table } from "../../match/table";
import { areCallsDone, earnsDay, finishedGameOf, type Day } from "../../storage/day";
import {
  dailyGameId,
  dailyLogFormat,
  openDays,
  type DailyLog,
  type Days,
} from "../../storage/days";
import type { StoredData } from "../../storage/stored-data";
import type { Context, Today } from "../context";
import { countStreaks, type Streaks } from "./streak";

export type GameState = "unplayed" | "begun" | "discarded" | "finished";

export class DailyProgress {
  readonly days: Days;
  private readonly table: Table;
  private readonly data: StoredData;

  constructor({ table, data }: Context) {
    this.table = table;
    this.data = data;
    this.days = openDays(data);
  }

  today(): ZonedDate {
    return zonedDate(this.data.now());
  }

  /** The current and best streaks. A streak is not lost while yesterday can still be earned. */
  streaks(days = this.days.all()): Streaks {
    const today = this.today();
    const yesterday = this.yesterday();
    const earned = days.filter(({ isEarned }) => isEarned);
    const streaks = countStreaks(earned, today);
    const isWaiting = streaks.current === 0 && this.canStillEarn(yesterday);
    return isWaiting ? countStreaks(earned, { ...today, date: yesterday.date }) : streaks;
  }

  stateOf({ date, game }: Day): GameState {
    if (game) return "finished";
    if (this.unfinished(date)) return "begun";
    return this.readLog(date).isBegun ? "discarded" : "unplayed";
  }

  /** Whether something that was begun on this date can still be finished in time to earn it. */
  canStillEarn(day: Day): boolean {
    const wasBegun =
      (day.wasQuizStartedOnTime && !areCallsDone(day)) ||
      this.unfinished(day.date)?.daily?.attempt === "on-the-day";
    return !day.isEarned && earnsDay(day.date, this.today().date, wasBegun);
  }

  yesterday(): Day {
    return this.days.on(addDays(this.today().date, -1));
  }

  summary(): Today {
    const { isEarned, game } = this.days.on(this.today().date);
    return { streak: this.streaks().current, isEarned, isGameDone: game !== undefined };
  }

  /** The day to play next: yesterday, if finishing it still keeps the streak, or else today. */
  nextDay(): Day {
    const yesterday = this.yesterday();
    const isDue = this.canStillEarn(yesterday) && this.stateOf(yesterday) === "begun";
    return isDue ? yesterday : this.days.on(this.today().date);
  }

  playNext(): void {
    this.play(this.nextDay().date);
  }

  play(date = this.today().date): void {
    this.table.putOnBoard(this.prepareMatch(date));
  }

  /** The game to play for a date: as it was left, or else new. */
  prepareMatch(date: string): Match {
    const resumed = this.unfinished(date);
    if (resumed) return resumed;
    const log = this.readLog(date);
    const newId = dailyGameId(date, this.data.newId());
    if (log.isBegun || this.days.on(date).game) return this.buildMatch(newId, date, "practice");

    // Every tab uses the same id, so that the scored try is live in only one tab.
    const id = log.id || newId;
    this.updateLog(date, { id });
    return this.buildMatch(id, date, date < this.today().date ? "late" : "on-the-day");
  }

  /** Rebuilds a day's match from the day's own copy, which outlasts deleting the game in Games. */
  finishedMatch(day: Day): Match | undefined {
    const attempt = day.game?.isScored ? "on-the-day" : "practice";
    const game = finishedGameOf(day);
    return game && this.buildMatch(dailyGameId(day.date, "result"), day.date, attempt, game);
  }

  unfinished(date: string): Match | undefined {
    const matches = this.data.unfinishedGames.list().filter(({ daily }) => daily?.date === date);
    return matches.find(isScored) ?? matches[0];
  }

  /** Records a daily game's progress: a first move uses up the try, and a win ends it. */
  followBoard(): void {
    const { match, wonMatch } = this.table;
    if (!match.daily) return;
    const { date } = match.daily;
    const isBegun = isScored(match) && hasStarted(match.game);
    if (isBegun && !this.readLog(date).isBegun) this.updateLog(date, { isBegun });
    if (wonMatch) this.days.copyFinishedGames(date);
  }

  readLog(date: string): DailyLog {
    return this.data.storedValue(dailyLogFormat(date)).read();
  }

  updateLog(date: string, changes: Partial<DailyLog>): void {
    this.data.storedValue(dailyLogFormat(date)).write({ ...this.readLog(date), ...changes });
  }

  /** A number that marks the player's own challenges for a date, if their try was played here. */
  senderMark(date: string): number | undefined {
    const { id, isBegun } = this.readLog(date);
    return isBegun && id ? hashOf(id) : undefined;
  }

  ownName(): string {
    return this.data.settings.current().ownName;
  }

  private buildMatch(
    id: string,
    date: string,
    attempt: Daily["attempt"],
    game: Game = newGame(),
  ): Match {
    const players = [
      playerIn({ name: this.ownName(), kind: "human" }),
      playerIn({ name: "", kind: "perfect" }),
    ];
    return { id, players, game, daily: { date, attempt, zone: this.today().zone } };
  }
}

export function isScored({ daily }: Match): boolean {
  return daily !== undefined && daily.attempt !== "practice";
}
