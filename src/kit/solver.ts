// Asks the solver for a feature, and shows a progress bar during a long solve.

import { solveInWorker } from "../platform/solver-worker";
import { Solutions, type SolveState } from "../strategy/solutions";
import type { Solution } from "../strategy/turn";
import { button, element } from "../views/dom";
import type { App } from "./app";
import solverStyles from "./solver.scss?inline";
import { addStyles } from "./styles";

export type SolverNeeds = Pick<App, "services">;

/** Asks for a target, or with null for none. It gives the solution if that is there yet. */
export type AskSolver = (target: number | null) => Solution | undefined;

/** Acts once the target is solved, unless another is asked for first. */
export type WhenSolved = (target: number | null, act?: (solution: Solution) => void) => void;

/** One for the page, so that no target is solved twice. */
const solutions = new Solutions(solveInWorker);

addStyles(solverStyles);

export function connectSolver(
  app: SolverNeeds,
  place: HTMLElement,
  onSolved = (): void => {},
): AskSolver {
  const client = solutions.connect(() => {
    drawStatus(client.state());
    if (client.state().solution) onSolved();
    // Its file may be gone because a new version has been deployed.
    if (client.state().hasFailed) void app.services.update?.();
  });
  const drawStatus = createStatus(place, client.retry);

  return (target) => {
    client.want(target);
    drawStatus(client.state());
    return client.state().solution;
  };
}

/** The same, for something that wants one answer at a time. A null target calls the wait off. */
export function connectWaitingSolver(app: SolverNeeds, place: HTMLElement): WhenSolved {
  let pending = (): void => {};
  const ask = connectSolver(app, place, () => pending());

  return (target, act) => {
    pending = () => {
      const solution = ask(target);
      if (!solution) return;
      ask(null);
      act?.(solution);
    };
    pending();
  };
}

export function connectDialogSolver(
  app: SolverNeeds,
  dialog: HTMLDialogElement,
  place: HTMLElement,
): WhenSolved {
  const whenSolved = connectWaitingSolver(app, place);
  // The event comes late, so the dialog may have been opened again.
  dialog.addEventListener("close", () => dialog.open || whenSolved(null));
  return (target, act) => whenSolved(dialog.open ? target : null, act);
}

function createStatus(place: HTMLElement, retry: () => void): (state: SolveState) => void {
  const bar = element("progress", { max: "1" });
  const working = element("label", { class: "solving" }, "Working out the chances", bar);
  const cause = element("p", {}, "The chances couldn't be worked out.");
  const again = button(retry, "Try again");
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
