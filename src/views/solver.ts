// Has a worker solve a contest for whatever needs the chances, and shows a progress bar during a long solve.

import type { Contest } from "../house-rules";
import { t } from "../i18n/dialogs";
import { button, element } from "../lib/dom";
import { timer } from "../lib/timer";
import { Solutions, type SolveEvents, type SolveState } from "../strategy/solutions";
import type { SolverMessage } from "../strategy/solver.worker";
import type { Solution } from "../strategy/turn";
import { onClosed } from "./dialog";
import { updateIfOutdated } from "./late-loading";
import "./solver.scss";

/** Asks for a contest, or with null for none. It returns the solution if that is there yet. */
type AskSolver = (contest: Contest | null) => Solution | undefined;

/** Acts once the contest is solved, unless another is asked for first. */
export type WhenSolved = (contest: Contest | null, act?: (solution: Solution) => void) => void;

/** A worker that runs says something four times a second, so silence means that it hasn't come. */
const SILENCES_MS = { slow: 1500, stuck: 8000 } as const;

/** One for the page, so that no contest is solved twice. */
const solutions = new Solutions(solveInWorker);

export function connectSolver(place: HTMLElement, onSolved = (): void => {}): AskSolver {
  const client = solutions.connect(() => {
    drawStatus(client.state());
    if (client.state().solution) onSolved();
    // The worker's file may be gone because a new version has been deployed.
    if (client.state().hasFailed) void updateIfOutdated();
  });
  const drawStatus = createStatus(place, client.retry);

  return (contest) => {
    client.want(contest);
    drawStatus(client.state());
    return client.state().solution;
  };
}

/** The same, for something that wants one answer at a time. A null contest calls the wait off. */
export function connectWaitingSolver(place: HTMLElement): WhenSolved {
  let pending = (): void => {};
  const ask = connectSolver(place, () => pending());

  return (contest, act) => {
    pending = () => {
      const solution = ask(contest);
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
  return (contest, act) => whenSolved(dialog.open ? contest : null, act);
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
  contest: Contest,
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
  worker.postMessage(contest);

  return () => {
    cancelAlarms();
    worker.terminate();
  };
}
