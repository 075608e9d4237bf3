// The day: one game with the same dice for everyone, five calls, and the streak that they make.

import { LateModule } from "../../views/late-loading";
import { onLink } from "../../views/links";
import type { Context, CreatesMenuEntry, Rematch } from "../context";

const daily = new LateModule(() => import("./daily"));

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
