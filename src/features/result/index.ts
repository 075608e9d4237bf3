// The result in the tray. It is downloaded once a game is under way, and so is there for the win.

import type { App } from "../../kit/app";

export function attachResult({
  lazy,
  scenes,
  table,
}: Pick<App, "lazy" | "scenes" | "table">): void {
  const result = lazy(() => import("./result"));

  // Counted at the move, and not when the die lands, so that a reload in between loses no win.
  table.subscribe((change) => {
    const { won } = table;
    if (change === "move" && won) result.whenLoaded((count) => count(won));
  });
  scenes.subscribe(({ game }) => {
    if (table.won || game.scores.some(Boolean)) result.load();
  });
}
