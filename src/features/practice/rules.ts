// Three rules of thumb, each better than the last, with positions in which perfect play agrees with them.

import { TARGETS } from "../../game";
import { END_RACE } from "../../strategy/habits";
import type { QuizPosition } from "../../strategy/quiz-positions";

interface Rule {
  readonly name: string;
  readonly words: string;
  /** How often it beats perfect play, over both starts. */
  readonly wins: string;
  /** Each is the player's score, the other's, and the turn total. */
  readonly positions: readonly (readonly number[])[];
  holdsAt(scores: Omit<QuizPosition, "turnTotal">): number;
}

export const RULES: readonly Rule[] = [
  {
    name: "Hold at 20",
    words:
      "In six rolls, five add about 4 each, and one loses the turn total. So rolling pays up to 20.",
    wins: "46.0%",
    positions: [
      [0, 0, 12],
      [24, 9, 26],
      [30, 12, 22],
      [18, 22, 16],
    ],
    holdsAt: () => 20,
  },
  {
    name: "Hold at 25",
    words: "What wins is few turns, not points. Four turns of 25 make 100, but 20 takes five.",
    wins: "47.9%",
    positions: [
      [25, 50, 21],
      [25, 20, 27],
      [30, 64, 22],
      [50, 25, 26],
    ],
    holdsAt: () => 25,
  },
  {
    name: "Watch the scores",
    words: `Hold at 21: add 1 for each 8 that you are behind, and take 1 off for each 8 ahead. Once anyone has ${END_RACE}, roll for the win.`,
    wins: "49.5%",
    positions: [
      [50, 10, 18],
      [4, 68, 26],
      [38, 81, 24],
      [20, 36, 28],
      [72, 68, 25],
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
