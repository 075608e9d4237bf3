// Follows what other tabs store. The warnings are downloaded if there is ever something to warn of.

import type { App } from "../../kit/app";
import { askToPersist, watchKeys } from "../../platform/storage";
import { isTooLong } from "../../record";

type Needs = Pick<App, "lazy" | "savedGames" | "settingsStore" | "store" | "table" | "unreadable">;

export function attachSaving(app: Needs): void {
  const { lazy, savedGames, settingsStore, store, table, unreadable } = app;
  const warnings = lazy(() => import("./warnings"));
  const loadIfUnsaved = (): unknown =>
    (store.failure() || isTooLong(table.game)) && warnings.load();

  watchKeys(() => {
    const { id } = table.match;
    savedGames.migrate();
    table.followOtherTabs();
    settingsStore.followOtherTabs();
    if (table.match.id !== id) warnings.whenLoaded((warn) => warn.ofTakenGame(id));
  });
  table.subscribe((change) => change === "move" && table.game.turnTotal === 0 && askToPersist());
  for (const source of [store, table]) source.subscribe(loadIfUnsaved);
  loadIfUnsaved();
  unreadable.add((problem) => warnings.whenLoaded((warn) => warn.ofUnreadableData(problem)));
}
