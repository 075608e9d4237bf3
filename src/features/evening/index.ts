// The evening's wins. The code is downloaded if there are any, or once a game is under way.

import type { App } from "../../kit/app";

type Needs = Pick<App, "lazy" | "scenes" | "store" | "table">;

export function attachEvening({ lazy, scenes, store, table }: Needs): void {
  const evening = lazy(() => import("./evening"));

  // Counted at the move, and not when the die lands, so that a reload in between loses no win.
  table.subscribe((change) => {
    const { won } = table;
    if (change === "move" && won) evening.whenLoaded((countWin) => countWin(won));
  });
  scenes.subscribe(({ game }) => game.scores.some(Boolean) && evening.load());
  if (store.read("evening") ?? store.read("wins")) evening.load();
}
