// Which game a date gives: its one scored try, new or as it was left, and after that, practice.

import { addDays, localDate } from "../../dates";
import { hasStarted, newGame } from "../../game";
import { streakOf } from "../../games/daily";
import { PAST_GAME_PREFIXES, readKeptGame, type PastGame } from "../../games/past-game";
import type { App } from "../../kit/app";
import { playerIn } from "../../lineup";
import type { Match } from "../../record";
import { dailyLogFormat, type DailyLog } from "../../storage/daily-log";
import type { Daily } from "../../terms";

export type DaysNeeds = Pick<App, "table" | "store" | "savedGames" | "slotFor" | "newId" | "now">;

export class Days {
  constructor(private readonly app: DaysNeeds) {
    app.table.subscribe(() => this.followBoard());
    this.followBoard();
  }

  today(): Pick<Daily, "date" | "zone"> {
    const time = this.app.now();
    return { date: localDate(time), zone: -time.getTimezoneOffset() };
  }

  matchFor(date: string): Match {
    const unfinished = this.app.savedGames.list().filter(({ daily }) => daily?.date === date);
    const resumed = unfinished.find(isScored) ?? unfinished[0];
    if (resumed) return resumed;
    const log = this.log(date);
    if (log.isBegun || this.scoredTry(date))
      return this.newMatch(this.newId(date), date, "practice");

    // Every tab gets the same id, so that the try is live in only one of them.
    const id = log.id || this.newId(date);
    this.note(date, { id });
    return this.newMatch(id, date, date < this.today().date ? "late" : "on-the-day");
  }

  /** The date's scored try, if it is finished. */
  scoredTry(date: string): PastGame | undefined {
    return this.finished(`daily-${date}`).find(isScored);
  }

  streak(): number {
    const finished = this.finished("daily-").flatMap(({ daily }) => daily ?? []);
    return streakOf(finished, this.today());
  }

  log(date: string): DailyLog {
    return this.app.slotFor(dailyLogFormat(date)).read();
  }

  note(date: string, changes: Partial<DailyLog>): void {
    this.app.slotFor(dailyLogFormat(date)).write({ ...this.log(date), ...changes });
  }

  private finished(idStart: string): PastGame[] {
    const { store } = this.app;
    const [, prefix] = PAST_GAME_PREFIXES;
    return store
      .keys(prefix + idStart)
      .flatMap((key) => readKeptGame(store, key.slice(prefix.length)) ?? []);
  }

  private followBoard(): void {
    const { table } = this.app;
    const { daily, game } = table.match;
    if (!daily || !isScored(table.match)) return;
    if (hasStarted(game) && !this.log(daily.date).isBegun) this.note(daily.date, { isBegun: true });
    // A game may run past midnight, but not lie for days and then count as its own day's.
    const isStale = daily.attempt === "on-the-day" && this.today().date > addDays(daily.date, 1);
    if (isStale) table.amend({ daily: { ...daily, attempt: "late" } });
  }

  private newMatch(id: string, date: string, attempt: Daily["attempt"]): Match {
    const name = this.app.table.lineup.ownName();
    const players = [playerIn({ name, kind: "human" }), playerIn({ name: "", kind: "perfect" })];
    return { id, players, game: newGame(), daily: { date, attempt, zone: this.today().zone } };
  }

  /** The date in it lets daily games be found by their keys, among thousands of others. */
  private newId(date: string): string {
    return `daily-${date}-${this.app.newId()}`;
  }
}

function isScored({ daily }: Match): boolean {
  return daily !== undefined && daily.attempt !== "practice";
}
