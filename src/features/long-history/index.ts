// Makes a history that has outgrown its box easy to look back through.

import type { App } from "../../kit/app";

export function attachLongHistory({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const longHistory = lazy(() => import("./long-history"));
  scenes.subscribe(({ turns }) => turns.length > 2 && longHistory.load({ isQuiet: true }));
}
