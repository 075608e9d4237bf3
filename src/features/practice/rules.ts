// Three rules of thumb, each better than the last, with positions in which perfect play agrees with them.

import { TARGETS } from "../../game";
import { END_RACE } from "../../strategy/habits";
import type { QuizPosition } from "../../strategy/quiz-positions";

interface Rule {
  readonly name: string;
  readonly words: string;
  /** How often it beats perfect play, over both starts. */
  readonly wins: string;
  readonly positions: readonly QuizPosition[];
  holdsAt(scores: Omit<QuizPosition, "turnTotal">): number;
}

export const RULES: readonly Rule[] = [
  {
    name: "Hold at 20",
    words:
      "In six rolls, five add about 4 each, and one loses the turn total. So rolling pays up to 20.",
    wins: "46.0%",
    positions: [
      { own: 0, other: 0, turnTotal: 12 },
      { own: 24, other: 9, turnTotal: 26 },
      { own: 30, other: 12, turnTotal: 22 },
      { own: 18, other: 22, turnTotal: 16 },
    ],
    holdsAt: () => 20,
  },
  {
    name: "Hold at 25",
    words: "What wins is few turns, not points. Four turns of 25 make 100, but 20 takes five.",
    wins: "47.9%",
    positions: [
      { own: 25, other: 50, turnTotal: 21 },
      { own: 25, other: 20, turnTotal: 27 },
      { own: 30, other: 64, turnTotal: 22 },
      { own: 50, other: 25, turnTotal: 26 },
    ],
    holdsAt: () => 25,
  },
  {
    name: "Watch the scores",
    words: `Hold at 21: add 1 for each 8 that you are behind, and take 1 off for each 8 ahead. Once anyone has ${END_RACE}, roll for the win.`,
    wins: "49.5%",
    positions: [
      { own: 50, other: 10, turnTotal: 18 },
      { own: 4, other: 68, turnTotal: 26 },
      { own: 38, other: 81, turnTotal: 24 },
      { own: 20, other: 36, turnTotal: 28 },
      { own: 72, other: 68, turnTotal: 25 },
    ],
    holdsAt: ({ own, other }) =>
      Math.max(own, other) >= END_RACE ? TARGETS.usual : 21 + Math.round((other - own) / 8),
  },
];

export function adviceOf(rule: Rule, position: QuizPosition): string {
  const limit = rule.holdsAt(position);
  if (position.turnTotal >= limit) return `The rule agrees: here it holds from ${limit}.`;
  return `The rule agrees: here it rolls ${limit === TARGETS.usual ? "for the win" : `until ${limit}`}.`;
}
