// How well someone chose, whatever the dice did.

import { totalOf, type ReviewedMove } from "./review";

/** 100, less the cost of a player's choices in points of win chance, and never below 0. */
export function accuracyOf(moves: readonly ReviewedMove[], player: number): number {
  const own = moves.filter((move) => move.player === player);
  return Math.max(100 - 100 * totalOf(own, "cost"), 0);
}

/** What a player's choices cost in each of their turns. */
export function turnCostsOf(moves: readonly ReviewedMove[], player: number): number[] {
  const costs: number[] = [];
  moves.forEach((move, index) => {
    if (move.player !== player) return;
    if (moves[index - 1]?.player !== player) costs.push(0);
    costs[costs.length - 1] += move.cost;
  });
  return costs;
}
