import type { StartSolve } from "../strategy/solutions";
import type { SolverMessage } from "../workers/solver";

export const solveInWorker: StartSolve = (target, { onProgress, onSolved, onFailed }) => {
  const worker = new Worker(new URL("../workers/solver.ts", import.meta.url));
  worker.onmessage = ({ data }: MessageEvent<SolverMessage>) =>
    "solution" in data ? onSolved(data.solution) : onProgress(data.progress);
  worker.onerror = worker.onmessageerror = onFailed;
  worker.postMessage(target);
  return () => worker.terminate();
};
