import type { Strategy } from "./position";

export function holdAt(limit: number): Strategy {
  return ({ turnTotal }) => (turnTotal >= limit ? "hold" : "roll");
}

/** The levels that need no solver. Perfect is `bestChoice` in chances.ts. */
export const SIMPLE_OPPONENTS = { easy: holdAt(10), steady: holdAt(20) } as const;
