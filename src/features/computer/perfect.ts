import type { Choice, Game } from "../../game";
import { configOf } from "../../house-rules";
import { byId } from "../../lib/dom";
import { betterOf } from "../../strategy/chances";
import { calculateOptions } from "../../strategy/odds";
import { connectSolver } from "../../views/solver";

/** Starts the solver before Perfect's first move. Null stops a solve that is no longer wanted. */
export const solveAhead = connectSolver(byId("solver"));

export function choosePerfectly(game: Game): Choice | null {
  const solution = solveAhead(configOf(game));
  return solution ? betterOf(calculateOptions(solution, game)) : null;
}
