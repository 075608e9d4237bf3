// The celebration and the button for another game. They are downloaded once a game is under way, and so are there for the win.

import type { App } from "../../kit/app";

export function attachResult({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const result = lazy(() => import("./result"));
  scenes.subscribe(({ game }) => game.scores.some(Boolean) && result.load());
}
