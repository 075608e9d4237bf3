// The celebration and Play again. They are downloaded once a game is under way, in time for the win.

import type { App } from "../../kit/app";

export function attachResult({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const result = lazy(() => import("./result"));
  scenes.subscribe(({ game }) => game.scores.some(Boolean) && result.load());
}
