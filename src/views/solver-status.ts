import type { SolveState } from "../strategy/solutions";
import { button, element } from "./dom";

export type SolverStatus = (state: SolveState) => void;

/** A progress bar for a long solve, and a way to try again after a failed one. */
export function createSolverStatus(place: HTMLElement, retry: () => void): SolverStatus {
  const bar = element("progress", { max: "1" });
  const working = element("label", { class: "solving" }, "Working out the odds", bar);
  const again = button(retry, "Try again");
  const cause = element("p", {}, "The odds couldn't be worked out.");
  const failure = element("div", { class: "notice", role: "alert" }, cause, again);

  return ({ progress, hasFailed }) => {
    const shown = hasFailed ? failure : progress === undefined ? null : working;
    if (place.firstChild !== shown) place.replaceChildren(...(shown ? [shown] : []));
    if (progress !== undefined) bar.value = progress;
  };
}
