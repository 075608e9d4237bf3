// The day: one game with the same dice for everyone, five calls, and the streak that they make.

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

/** Null unless a daily game is on the board. */
export function dailyRematch(context: Context): Rematch | null {
  const { daily: day } = context.table.match;
  return day && daily.loaded ? daily.loaded.dailyGame(context).rematchOf(day.date) : null;
}

/** Answers at once, with no download, on a device that has never played a day. */
export function askAboutToday(context: Context, answer: (today: Today) => void): void {
  if (!hasPlayedAnyDay(context.data.store))
    return answer({ streak: 0, isEarned: false, isGameDone: false });
  void progress.use(({ DailyProgress }) => answer(new DailyProgress(context).summary()));
}

export function playToday(context: Context): void {
  void progress.open(({ DailyProgress }) => {
    new DailyProgress(context).playNext();
    focusRoll();
  });
}
