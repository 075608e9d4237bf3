// The board's side of analysis/: fetches it when it is wanted, and shows how the solve is going.

import type { Analysis } from "../analysis";
import type { Choice, Game } from "../game";
import { onDemand } from "../platform/on-demand";
import { kindAt } from "../seats";
import { byId } from "../views/dom";
import type { Scene, View } from "../views/scene";
import { createSolverStatus } from "../views/solver-status";

const loadAnalysis = onDemand(() => import("../analysis"));

export interface AnalysisLoader {
  readonly view: View;
  perfectChoice(game: Game): Choice | null;
}

export function createAnalysisLoader(refreshBoard: () => void): AnalysisLoader {
  const showStatus = createSolverStatus(byId("solver"), retry);
  let analysis: Analysis | undefined;
  let download: "idle" | "begun" | "failed" = "idle";

  async function load(): Promise<void> {
    download = "begun";
    const module = await loadAnalysis().catch(() => null);
    if (module) analysis ??= module.startAnalysis(refreshBoard);
    else download = "failed";
    refreshBoard();
  }

  function retry(): void {
    if (analysis) analysis.board.retry();
    else void load();
  }

  function view(scene: Scene): void {
    const isWanted = needsSolver(scene);
    if (isWanted && download === "idle") void load();
    if (!isWanted && download === "failed") download = "idle";
    analysis?.board.want(isWanted ? scene.game.target : null);
    showStatus(analysis?.board.state() ?? { hasFailed: download === "failed" });
  }

  return { view, perfectChoice: (game) => analysis?.perfectChoice(game) ?? null };
}

function needsSolver({ players }: Scene): boolean {
  return players.some(({ seats }) => kindAt(seats) === "perfect");
}
