// How each rule set is named and explained.

import type { Game, Throw } from "../game";
import { contestOf, type RuleSetId } from "../house-rules";

interface RuleWords {
  readonly name: string;
  readonly roll: string;
  readonly lose: string;
  /** What sets it apart, in one sentence. */
  readonly twist: string;
}

export const RULE_WORDS: Record<RuleSetId, RuleWords> = {
  pig: {
    name: "Pig",
    roll: "Roll the die, again and again. Each 2 to 6 adds to your turn total.",
    lose: "If you roll a 1, you lose your turn total. Your turn ends.",
    twist: "The classic game, with one die.",
  },
  "two-dice": {
    name: "Two-Dice Pig",
    roll: "Roll two dice, again and again. Both add to your turn total.",
    lose: "If one die shows a 1, you lose your turn total. Your turn ends.",
    twist: "Two 1s lose your whole score.",
  },
  "big-pig": {
    name: "Big Pig",
    roll: "Roll two dice, again and again. Both add to your turn total.",
    lose: "If only one die shows a 1, you lose your turn total. Your turn ends.",
    twist: "Two 1s add 25. Any other double counts twice.",
  },
};

export function nameOfRules(game: Game): string {
  return RULE_WORDS[contestOf(game).ruleSet].name;
}

/** "a 4", or "3 and 4" */
export function throwText(faces: Throw): string {
  return faces.length === 1 ? `a ${faces[0]}` : faces.join(" and ");
}
