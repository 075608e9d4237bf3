import type { StartSolve } from "../strategy/solutions";
import type { SolverMessage } from "../workers/solver";
import { timer } from "./timer";

/** A worker that runs says something four times a second, so silence means that it hasn't come. */
const SILENCES_MS = { slow: 1500, stuck: 8000 } as const;

export const solveInWorker: StartSolve = (target, { onProgress, onSolved, onFailed }) => {
  const worker = new Worker(new URL("../workers/solver.ts", import.meta.url));
  const alarms = [timer(() => onProgress(0), SILENCES_MS.slow), timer(onFailed, SILENCES_MS.stuck)];
  const cancelAlarms = (): void => alarms.forEach((cancel) => cancel());

  worker.onmessage = ({ data }: MessageEvent<SolverMessage>) => {
    cancelAlarms();
    if ("solution" in data) onSolved(data.solution);
    else onProgress(data.progress);
  };
  worker.onerror = worker.onmessageerror = onFailed;
  worker.postMessage(target);

  return () => {
    cancelAlarms();
    worker.terminate();
  };
};
