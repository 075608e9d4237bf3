// The daily game: the same dice for everyone, and one try.

import type { App } from "../../kit/app";
import { onLink } from "../../kit/on-link";

type Needs = Pick<App, "lazy" | "menu" | "rematches" | "scenes" | "table">;

export function attachDaily({ lazy, menu, rematches, scenes, table }: Needs): void {
  const dailyGame = lazy(() => import("./daily"));
  const play = (date?: string): void => dailyGame.onPress((game) => game.play(date));

  menu.push({
    id: "daily",
    title: "The daily game",
    description: "Everyone gets today’s dice, and one try.",
    kind: "perfect",
    start: () => play(),
  });
  rematches.push(({ daily }) => daily && { label: "Again", start: () => play(daily.date) });
  onLink("daily", (fragment) => dailyGame.whenLoaded((game) => game.accept(fragment)));
  scenes.subscribe(() => table.match.daily && dailyGame.load());
}
