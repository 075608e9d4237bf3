import type { Choice, Game } from "../../game";
import { contestOf } from "../../house-rules";
import { byId } from "../../lib/dom";
import { betterOf } from "../../strategy/chances";
import { optionsIn } from "../../strategy/odds";
import { connectSolver } from "../../views/solver";

/** Has a contest solved before Perfect's first move. Null stops a solve that is no longer wanted. */
export const solveAhead = connectSolver(byId("solver"));

export function choosePerfectly(game: Game): Choice | null {
  const solution = solveAhead(contestOf(game));
  return solution ? betterOf(optionsIn(solution, game)) : null;
}
