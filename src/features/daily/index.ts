// The daily game: the same dice for everyone, and one try.

import type { App } from "../../kit/app";
import { onLink } from "../../kit/on-link";

type Needs = Pick<App, "lazy" | "menu" | "rematches" | "scenes" | "table">;

export function attachDaily({ lazy, menu, rematches, scenes, table }: Needs): void {
  const dailyGame = lazy(() => import("./daily"));
  const play = (date?: string): void => dailyGame.onPress((game) => game.play(date));

  menu.push({
    id: "daily",
    title: "Today’s game",
    description: "The same dice for everyone.",
    icon: "M4 5h16v16H4zm0 5h16M8 3v4m8-4v4",
    isFeatured: true,
    start: () => play(),
  });
  rematches.push(({ daily }) => daily && { label: "Again", start: () => play(daily.date) });
  onLink("daily", (fragment) => dailyGame.whenLoaded((game) => game.accept(fragment)));
  scenes.subscribe(() => table.match.daily && dailyGame.load());
}
