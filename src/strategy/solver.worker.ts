// Solves one target off the main thread. It sends back a table and never a move, so a late
// answer can't be played in the wrong game.

import { solve } from "./solver";
import type { Solution } from "./turn";

export type SolverMessage = { readonly progress: number } | { readonly solution: Solution };

/** A quicker solve reports no progress, so no bar flickers. */
const REPORT_EVERY_MS = 250;

function send(message: SolverMessage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

addEventListener("message", ({ data: target }: MessageEvent<number>) => {
  let reportedAt = performance.now();
  const solution = solve(target, (progress) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ progress });
  });
  send({ solution }, [solution.win.buffer, solution.lose.buffer, solution.firstHold.buffer]);
});
