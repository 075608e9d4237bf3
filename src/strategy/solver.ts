// Solves classic Pig exactly. docs/mathematics.md explains the method.

import { afterPassing } from "./chances";
import {
  cellOf,
  chancesOf,
  flip,
  planTurn,
  type Chances,
  type Prospects,
  type Solution,
} from "./turn";

/** Far more than any pair takes. It turns a fault into an error, and not into a hang. */
const MOST_ROUNDS = 50;
/** A relative change this small is rounding. */
const TOLERANCE = 1e-14;

/** The solution serves every target up to this one. */
export function solve(target: number, onProgress?: (fraction: number) => void): Solution {
  const cells = target * target;
  const solution: Solution = {
    ruleSet: "pig",
    size: target,
    win: new Float64Array(cells),
    lose: new Float64Array(cells),
    firstHold: new Uint16Array(cells),
  };
  // Needs only fall, so each pair depends on none but itself and those solved before it.
  for (let need = 1; need <= target; need++) {
    for (let otherNeed = 1; otherNeed <= need; otherNeed++) solvePair(solution, need, otherNeed);
    onProgress?.((need / target) ** 3);
  }
  return solution;
}

/** A 1 hands the same scores to the other player, so the two turns are solved together. */
function solvePair(solution: Solution, need: number, otherNeed: number): void {
  const ours = { need, otherNeed, turnTotal: 0 };
  const theirs = { need: otherNeed, otherNeed: need, turnTotal: 0 };
  let afterOurBust = guessAfterBust(solution, need, otherNeed);

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const ourPlan = planTurn(solution, ours, afterOurBust);
    const theirPlan = planTurn(solution, theirs, flip(chancesOf(ourPlan, afterOurBust)));
    const theirChances = closeLoop(theirPlan, ourPlan);
    if (isSame(flip(theirChances), afterOurBust)) {
      keep(solution, cellOf(solution, need, otherNeed), closeLoop(ourPlan, theirPlan), ourPlan);
      keep(solution, cellOf(solution, otherNeed, need), theirChances, theirPlan);
      return;
    }
    afterOurBust = flip(theirChances);
  }
  throw new Error(`The needs ${need} and ${otherNeed} did not settle.`);
}

/** Any guess gives the same answer. Extending the trend of the pairs nearby takes fewer rounds. */
function guessAfterBust(solution: Solution, need: number, otherNeed: number): Chances {
  if (otherNeed === 1) return { win: 0, lose: 1 };
  const beside = afterPassing(solution, need, otherNeed - 1);
  if (otherNeed === need) return beside;
  const above = afterPassing(solution, need - 1, otherNeed);
  const corner = afterPassing(solution, need - 1, otherNeed - 1);
  return {
    win: (beside.win * above.win) / corner.win,
    lose: (beside.lose * above.lose) / corner.lose,
  };
}

/** With both plans fixed, lost turns pass the die back and forth: a geometric series. */
function closeLoop(mover: Prospects, other: Prospects): Chances {
  const escapes = 1 - mover.bust * other.bust;
  return {
    win: (mover.safeWin + mover.bust * other.safeLose) / escapes,
    lose: (mover.safeLose + mover.bust * other.safeWin) / escapes,
  };
}

function isSame(first: Chances, second: Chances): boolean {
  const side = first.win < first.lose ? "win" : "lose";
  return Math.abs(first[side] - second[side]) <= TOLERANCE * first[side];
}

function keep(solution: Solution, cell: number, chances: Chances, plan: Prospects): void {
  solution.win[cell] = chances.win;
  solution.lose[cell] = chances.lose;
  solution.firstHold[cell] = plan.firstHold;
}
