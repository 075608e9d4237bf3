// The day: one game with the same dice for everyone, five calls, and the streak that they make.

import type { App } from "../../kit/app";
import { onLink } from "../../kit/on-link";

export function attachDaily({
  lazy,
  menu,
  scenes,
  table,
}: Pick<App, "lazy" | "menu" | "scenes" | "table">): void {
  const dailyGame = lazy(() => import("./daily"));
  menu.push(lazy(() => import("./menu-entry")));
  onLink("daily", (fragment) => dailyGame.whenLoaded((game) => game.accept(fragment)));
  scenes.subscribe(() => table.match.daily && dailyGame.load());
}
