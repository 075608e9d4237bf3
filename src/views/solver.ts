// Runs the solver in a worker, and shows a progress bar during a long solve.

import type { GameConfig } from "../house-rules";
import { t } from "../i18n/dialogs";
import { button, element } from "../lib/dom";
import { timer } from "../lib/timer";
import { Solutions, type SolveEvents, type SolveState } from "../strategy/solutions";
import type { SolverMessage } from "../strategy/solver.worker";
import type { Solution } from "../strategy/turn";
import { onClosed } from "./dialog";
import { updateIfOutdated } from "./late-loading";
import "./solver.scss";

/** Asks for a solution, and returns it if it is ready. Null withdraws the request. */
type AskSolver = (config: GameConfig | null) => Solution | undefined;

/** Acts once the solution is ready, unless another is asked for first. Null cancels the wait. */
export type WhenSolved = (config: GameConfig | null, act?: (solution: Solution) => void) => void;

/** A running worker reports four times a second, so silence means that it hasn't loaded. */
const SILENCES_MS = { slow: 1500, stuck: 8000 } as const;

/** Shared by the whole page, so that nothing is solved twice. */
const solutions = new Solutions(solveInWorker);

export function connectSolver(place: HTMLElement, onSolved = (): void => {}): AskSolver {
  const client = solutions.connect(() => {
    drawStatus(client.state());
    if (client.state().solution) onSolved();
    // The worker's file may be gone because a new version has been deployed.
    if (client.state().hasFailed) void updateIfOutdated();
  });
  const drawStatus = createStatus(place, client.retry);

  return (config) => {
    client.want(config);
    drawStatus(client.state());
    return client.state().solution;
  };
}

/** Like `connectSolver`, for a caller that waits for one solution at a time. */
export function connectWaitingSolver(place: HTMLElement): WhenSolved {
  let pending = (): void => {};
  const ask = connectSolver(place, () => pending());

  return (config, act) => {
    pending = () => {
      const solution = ask(config);
      if (!solution) return;
      ask(null);
      act?.(solution);
    };
    pending();
  };
}

export function connectDialogSolver(dialog: HTMLDialogElement, place: HTMLElement): WhenSolved {
  const whenSolved = connectWaitingSolver(place);
  onClosed(dialog, () => whenSolved(null));
  return (config, act) => whenSolved(dialog.open ? config : null, act);
}

function createStatus(place: HTMLElement, retry: () => void): (state: SolveState) => void {
  const bar = element("progress", { max: "1" });
  const working = element("label", { class: "solving" }, t("solving"), bar);
  const cause = element("p", {}, t("solving-failed"));
  const again = button(retry, t("try-again"));
  const failure = element("div", { class: "notice", role: "alert" }, cause, again);
  let shown: HTMLElement | undefined;

  return ({ progress, hasFailed }) => {
    const wanted = hasFailed ? failure : progress === undefined ? undefined : working;
    if (progress !== undefined) bar.value = progress;
    if (wanted === shown) return;
    shown?.remove();
    shown = wanted;
    if (shown) place.append(shown);
  };
}

/** Returns a function that stops the worker. */
function solveInWorker(
  config: GameConfig,
  { onProgress, onSolved, onFailed }: SolveEvents,
): () => void {
  const worker = new Worker(new URL("../strategy/solver.worker.ts", import.meta.url));
  const alarms = [timer(() => onProgress(0), SILENCES_MS.slow), timer(onFailed, SILENCES_MS.stuck)];
  const cancelAlarms = (): void => alarms.forEach((cancel) => cancel());

  worker.onmessage = ({ data }: MessageEvent<SolverMessage>) => {
    cancelAlarms();
    if ("solution" in data) onSolved(data.solution);
    else onProgress(data.progress);
  };
  worker.onerror = worker.onmessageerror = onFailed;
  worker.postMessage(config);

  return () => {
    cancelAlarms();
    worker.terminate();
  };
}
