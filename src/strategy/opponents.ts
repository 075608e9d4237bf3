import type { Strategy } from "./position";

export function holdAt(limit: number): Strategy {
  return ({ turnTotal }) => (turnTotal >= limit ? "hold" : "roll");
}

/** The levels that need no solver. Perfect is `bestChoice` in chances.ts. */
export const SIMPLE_LIMITS = { easy: 10, steady: 20 } as const;
export const SIMPLE_OPPONENTS = {
  easy: holdAt(SIMPLE_LIMITS.easy),
  steady: holdAt(SIMPLE_LIMITS.steady),
} as const;
