// What a class has agreed to play: which game, and which throws lose.

import { BUST_FACE, type Rules, type Throw } from "../game";
import { oneDieLosingOn, RULE_SETS } from "../house-rules";

export const ROUNDS = { least: 1, usual: 5, most: 10 } as const;
export const MOST_PUPILS = 40;
const SKUNK = "SKUNK";

export interface ClassRules {
  readonly game: "greedy" | "skunk";
  /** Schools differ on this face in Greedy Pig. In SKUNK it is always a 1. */
  readonly losingFace: number;
  readonly rounds: number;
  /** A losing first throw of a round is thrown again. */
  readonly hasSafeStart: boolean;
  readonly hasWisePig: boolean;
  /** The running total shows only when it is asked for, so that the class does the adding. */
  readonly hidesTotal?: boolean;
}

export const USUAL_RULES: ClassRules = {
  game: "greedy",
  losingFace: BUST_FACE,
  rounds: ROUNDS.usual,
  hasSafeStart: false,
  hasWisePig: false,
};

/** SKUNK has the throws of Two-Dice Pig. */
function diceRulesOf({ game, losingFace }: ClassRules): Rules {
  return game === "skunk" ? RULE_SETS["two-dice"] : oneDieLosingOn(losingFace);
}

export function countDice(rules: ClassRules): number {
  return diceRulesOf(rules).dice;
}

/** Whether a throw leaves those standing with nothing for the round. */
export function isLosing(rules: ClassRules, faces: Throw): boolean {
  return typeof diceRulesOf(rules).effectOf(faces) !== "number";
}

/** Whether a throw costs those standing their earlier rounds too. */
export function isWipeOut(rules: ClassRules, faces: Throw): boolean {
  return diceRulesOf(rules).effectOf(faces) === "lose-score";
}

export function losingFaceOf({ game, losingFace }: ClassRules): number {
  return game === "skunk" ? BUST_FACE : losingFace;
}

/** The five rounds of SKUNK spell its name. */
export function roundNames({ game, rounds }: ClassRules): string[] {
  const isSpelt = game === "skunk" && rounds === SKUNK.length;
  return isSpelt ? [...SKUNK] : Array.from({ length: rounds }, (_, round) => `${round + 1}`);
}
