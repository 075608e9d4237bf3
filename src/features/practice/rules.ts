// Three ever better rules of thumb, with positions in which perfect play agrees with them.

import { TARGETS } from "../../game";
import { t } from "../../i18n/dialogs";
import { END_RACE } from "../../strategy/habits";
import type { QuizPosition } from "../../strategy/quiz-positions";

interface Rule {
  readonly name: "twenty" | "twenty-five" | "scores";
  /** How often it beats perfect play, over both starts. */
  readonly wins: number;
  readonly positions: readonly QuizPosition[];
  holdsAt(scores: Omit<QuizPosition, "turnTotal">): number;
}

export const RULES: readonly Rule[] = [
  {
    name: "twenty",
    wins: 0.46,
    positions: [
      { own: 0, other: 0, turnTotal: 12 },
      { own: 24, other: 9, turnTotal: 26 },
      { own: 30, other: 12, turnTotal: 22 },
      { own: 18, other: 22, turnTotal: 16 },
    ],
    holdsAt: () => 20,
  },
  {
    name: "twenty-five",
    wins: 0.479,
    positions: [
      { own: 25, other: 50, turnTotal: 21 },
      { own: 25, other: 20, turnTotal: 27 },
      { own: 30, other: 64, turnTotal: 22 },
      { own: 50, other: 25, turnTotal: 26 },
    ],
    holdsAt: () => 25,
  },
  {
    name: "scores",
    wins: 0.495,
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

export function explainRule(rule: Rule, position: QuizPosition): string {
  const limit = rule.holdsAt(position);
  if (position.turnTotal >= limit) return t("rule-holds", { limit });
  return limit === TARGETS.usual ? t("rule-rolls-on") : t("rule-rolls", { limit });
}
