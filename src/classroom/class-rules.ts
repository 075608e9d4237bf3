// What a class has agreed to play: which game, and which throws lose.

import { BUST_FACE } from "../game";
import type { ClassRules, Throw } from "../storage/class-formats";

export const GAME_NAMES = { greedy: "Greedy Pig", skunk: "SKUNK" } as const;

export function losingFaceIn({ game, losingFace }: ClassRules): number {
  return game === "skunk" ? BUST_FACE : losingFace;
}

/** Those standing get nothing for the round. */
export function isLosing(rules: ClassRules, faces: Throw): boolean {
  return faces.includes(losingFaceIn(rules));
}

/** Those standing lose their earlier rounds too. */
export function isWipeOut({ game }: ClassRules, faces: Throw): boolean {
  return game === "skunk" && faces.every((face) => face === BUST_FACE);
}

/** The five rounds of SKUNK spell its name. */
export function roundNames({ game, rounds }: ClassRules): string[] {
  const isSpelt = game === "skunk" && rounds === GAME_NAMES.skunk.length;
  return isSpelt
    ? [...GAME_NAMES.skunk]
    : Array.from({ length: rounds }, (_, round) => `${round + 1}`);
}
