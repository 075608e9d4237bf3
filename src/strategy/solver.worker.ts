// Runs the solver off the main thread. It sends back a table and never a move, so a late answer
// can't be played in the wrong game.

import type { GameConfig } from "../house-rules";
import { solveAnyRules } from "./general-solver";
import { solve } from "./solver";
import type { Solution } from "./turn";

export type SolverMessage = { readonly progress: number } | { readonly solution: Solution };

/** A quicker solve reports no progress, so no bar flickers. */
const REPORT_EVERY_MS = 250;

function send(message: SolverMessage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

addEventListener("message", ({ data: config }: MessageEvent<GameConfig>) => {
  let reportedAt = performance.now();
  const report = (progress: number): void => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ progress });
  };
  const solution =
    config.ruleSet === "pig" ? solve(config.target, report) : solveAnyRules(config, report);
  send({ solution }, [solution.win.buffer, solution.lose.buffer, solution.firstHold.buffer]);
});
