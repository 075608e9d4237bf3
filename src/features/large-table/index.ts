// Fits three to six players on one screen.

import { PLAYERS } from "../../game";
import type { App } from "../../kit/app";

export function attachLargeTable({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const layout = lazy(() => import("./large-table"));
  scenes.subscribe(({ players }) => players.length > PLAYERS.least && layout.load());
}
