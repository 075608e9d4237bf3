// The coach's figures for one move, at a table of six beside a table of two.

import { newGame } from "../../src/game";
import { calculateOdds } from "../../src/strategy/odds";
import { solve } from "../../src/strategy/solver";
import { median, report, round } from "./report";

/** The first move has the longest turn to plan, and so is the slowest. */
function timeOdds(solution, players) {
  const game = newGame(solution.size, { players, starter: 0 });
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    calculateOdds(solution, game);
    return performance.now() - start;
  });
  return median(times);
}

export function benchCoach() {
  const rows = [100, 1000].map((target) => {
    const solution = solve(target);
    const [two, six] = [2, 6].map((players) => timeOdds(solution, players));
    return { target, "two, ms": round(two, 3), "six, ms": round(six, 3), ratio: round(six / two) };
  });
  report("The coach's figures for a move (goal: a ratio of 3, or under 2 ms)", rows);
}
