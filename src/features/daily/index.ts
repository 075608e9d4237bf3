// The daily game, its quiz of five calls, and their streak. Its dice are in match/daily-dice.ts.

import { hasPlayedAnyDay } from "../../storage/day-keys";
import { focusRoll } from "../../views/focus";
import { LateModule } from "../../views/late-loading";
import { onLink } from "../../views/links";
import type { Context, CreatesMenuEntry, Rematch, Today } from "../context";

const daily = new LateModule(() => import("./daily"));

const progress = new LateModule(() => import("./progress"));

export const downloadDailyMenuEntry = (): Promise<CreatesMenuEntry> => import("./menu-entry");

export function connectDaily(context: Context): void {
  onLink("daily", (fragment) => daily.use(({ dailyGame }) => dailyGame(context).accept(fragment)));
  context.scenes.subscribe(() => {
    if (context.table.match.daily) void daily.use(({ dailyGame }) => dailyGame(context));
  });
}

/** What Play again does after a daily game. Null for any other game. */
export function dailyRematch(context: Context): Rematch | null {
  const { daily: day } = context.table.match;
  return day && daily.loaded ? daily.loaded.dailyGame(context).offerRematch(day.date) : null;
}

/** Calls back with how today stands. A device that has never played a day downloads nothing. */
export function askAboutToday(context: Context, answer: (today: Today) => void): void {
  if (!hasPlayedAnyDay(context.data.store)) {
    return answer({ streak: 0, isEarned: false, isGameDone: false });
  }
  void progress.use(({ DailyProgress }) => answer(new DailyProgress(context).summary()));
}

export function playToday(context: Context): void {
  void progress.open(({ DailyProgress }) => {
    new DailyProgress(context).playNext();
    focusRoll();
  });
}
