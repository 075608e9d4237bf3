// The result in the tray. It is fetched once a game is under way, and so is there in time for the win.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";

export function attachResult(app: App): void {
  const result = partOf(app, () => import("./result"));

  app.scenes.subscribe(({ game }) => {
    if (app.table.won || game.scores.some(Boolean)) result.load();
  });
}
