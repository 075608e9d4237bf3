// A game with a friend who is somewhere else. Each turn travels in a link.

import type { App } from "../../kit/app";
import { onLink } from "../../kit/on-link";

/** The id of a game that was won here, until its result has been sent. */
export const UNSENT_KEY = "unsent-result";

type Needs = Pick<App, "lazy" | "menu" | "rematches" | "scenes" | "store" | "table">;

export function attachByLink({ lazy, menu, rematches, scenes, store, table }: Needs): void {
  const byLink = lazy(() => import("./by-link"));
  const rematch = { label: "Play again", start: () => byLink.onPress((game) => game.rematch()) };

  menu.push({
    id: "play-by-link",
    title: "A friend, by link",
    description: "Send each turn in any chat.",
    icon: "M3 5h18v14H3zm0 1 9 7 9-7",
    start: () => byLink.onPress((game) => game.begin()),
  });
  rematches.push(({ remote }) => (remote === undefined ? undefined : rematch));
  onLink("turn", (fragment) => byLink.whenLoaded((game) => game.open(fragment)));
  scenes.subscribe(() => table.match.remote !== undefined && byLink.load());
  if (store.read(UNSENT_KEY)) byLink.load();
}
