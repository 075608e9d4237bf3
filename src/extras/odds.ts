// Keeps the board's target solved while Perfect or the coach needs it.

import { kindAt } from "../seats";
import type { SettingsStore } from "../storage/settings";
import { byId } from "../views/dom";
import type { View } from "../views/scene";
import { createSolverStatus } from "../views/solver-status";
import type { AnalysisLoader } from "./analysis-loader";

export function createOdds(
  loader: AnalysisLoader,
  settingsStore: SettingsStore,
  refreshBoard: () => void,
): View {
  const showStatus = createSolverStatus(byId("solver"), retry);
  let download: "idle" | "begun" | "failed" = "idle";

  async function load(): Promise<void> {
    download = "begun";
    await loader.load().catch(() => (download = "failed"));
    refreshBoard();
  }

  function retry(): void {
    if (download === "failed") void load();
    else loader.current()?.board.retry();
  }

  return ({ game, players }) => {
    const hasPerfect = players.some(({ seatChanges }) => kindAt(seatChanges) === "perfect");
    const isWanted = hasPerfect || settingsStore.current().coach;
    if (isWanted && download === "idle") void load();
    if (!isWanted && download === "failed") download = "idle";

    const solver = loader.current()?.board;
    solver?.want(isWanted ? game.target : null);
    showStatus(solver?.state() ?? { hasFailed: download === "failed" });
  };
}
