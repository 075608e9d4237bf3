import { bestChoice } from "../../strategy/chances";
import type { Position } from "../../strategy/position";
import { cellOf, type Solution } from "../../strategy/turn";

/** "first hold at 22, roll again from 27, hold from 31": no single threshold tells it all. */
export function readingOf(
  solution: Solution,
  { need, otherNeed }: Omit<Position, "turnTotal">,
): string {
  const firstHold = solution.firstHold[cellOf(solution, need, otherNeed)];
  if (!firstHold) return "roll until you win";
  const steps = [`first hold at ${firstHold}`];
  let last = "hold";
  for (let turnTotal = firstHold + 1; turnTotal < need; turnTotal++) {
    const choice = bestChoice(solution, { need, otherNeed, turnTotal });
    if (choice !== last)
      steps.push(`${choice === "roll" ? "roll again" : "hold"} from ${turnTotal}`);
    last = choice;
  }
  return steps.join(", ");
}
