// A position as a strategy sees it, and the strategies that need no solver.

import { nextPlayer, type Choice, type Game } from "../game";
import type { RuleSet } from "../house-rules";

/**
 * A game as the player to move sees it. Counting the points still needed, and not the scores,
 * makes a position the same at every target.
 */
export interface Position {
  readonly need: number;
  readonly otherNeed: number;
  readonly turnTotal: number;
}

export type Strategy = (position: Position) => Choice;

export function positionOf(game: Game): Position {
  return {
    need: game.target - game.scores[game.toPlay],
    otherNeed: game.target - game.scores[nextPlayer(game)],
    turnTotal: game.turnTotal,
  };
}

export function holdAt(limit: number): Strategy {
  return ({ turnTotal }) => (turnTotal >= limit ? "hold" : "roll");
}

/** The turn totals at which Easy and Steady hold. Perfect is `bestChoice` in chances.ts. */
export function simpleLimits({ steadyHoldsAt }: RuleSet): Record<"easy" | "steady", number> {
  return { easy: 10, steady: steadyHoldsAt };
}
