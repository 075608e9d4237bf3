import type { Solutions } from "../strategy/solutions";
import type { Solution } from "../strategy/turn";
import { closeOnBackdrop } from "../views/dialog";
import { byId } from "../views/dom";
import { createSolverStatus } from "../views/solver-status";

/** Calls `draw` once the target is solved, unless the dialog closes or asks for another first. */
export type WhenSolved = (target: number, draw: (solution: Solution) => void) => void;

/** Lets the dialog `#name-dialog` wait for the solver, with the progress in `#name-solver`. */
export function connectSolver(name: string, solutions: Solutions): WhenSolved {
  const dialog = byId<HTMLDialogElement>(`${name}-dialog`);
  const client = solutions.connect(update);
  const showStatus = createSolverStatus(byId(`${name}-solver`), client.retry);
  let pendingDraw: ((solution: Solution) => void) | undefined;

  function update(): void {
    const state = client.state();
    showStatus(state);
    if (!state.solution) return;
    client.want(null);
    pendingDraw?.(state.solution);
  }

  closeOnBackdrop(dialog);
  dialog.addEventListener("close", () => {
    // The event comes late, so the dialog may have been opened again.
    if (dialog.open) return;
    client.want(null);
    update();
  });

  return (target, draw) => {
    pendingDraw = draw;
    client.want(target);
    update();
  };
}

/** Opens a dialog at once, and shows its `#name-content` when the solution is there. */
export function connectSolvedDialog(name: string, solutions: Solutions): WhenSolved {
  const whenSolved = connectSolver(name, solutions);
  const content = byId(`${name}-content`);

  return (target, draw) => {
    content.hidden = true;
    byId<HTMLDialogElement>(`${name}-dialog`).showModal();
    whenSolved(target, (solution) => {
      draw(solution);
      content.hidden = false;
    });
  };
}
