// A game with a friend who is somewhere else. Each turn travels in a link.

import type { App } from "../../kit/app";
import { onLink } from "../../kit/on-link";

type Needs = Pick<App, "lazy" | "menu" | "scenes" | "store" | "table">;

export function attachByLink({ lazy, menu, scenes, store, table }: Needs): void {
  const byLink = lazy(() => import("./by-link"));
  menu.push(lazy(() => import("./menu-entry")));
  onLink("turn", (fragment) => byLink.whenLoaded((game) => game.open(fragment)));
  scenes.subscribe(() => table.match.remote !== undefined && byLink.load());
  // There may be a result to remind the player of.
  if (store.keys("link:")[0] ?? store.read("unsent-result")) byLink.load();
}
