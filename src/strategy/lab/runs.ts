// Is a 1 due after a run of good rolls?

import { BUST_FACE, FACES } from "../../game";
import { sumOf } from "../../lib/numbers";
import type { Die, Tally } from "./turns";

/** A die has no memory, so this holds after a run of any length. */
export const CHANCE_OF_A_ONE = 1 / FACES.length;

/** Rolls each turn until a 1 comes, and tallies how many good rolls came before it. */
export function playRuns(turns: number, die: Die): Tally {
  const tally: number[] = [];
  for (let turn = 0; turn < turns; turn++) {
    let goodRolls = 0;
    while (die() !== BUST_FACE) goodRolls++;
    while (tally.length <= goodRolls) tally.push(0);
    tally[goodRolls]++;
  }
  return tally;
}

/** How many rolls followed a run of this length, and how many of those were 1s. */
export function rollsAfter(tally: Tally, goodRolls: number): { rolls: number; ones: number } {
  return { rolls: sumOf(tally.slice(goodRolls)), ones: tally[goodRolls] ?? 0 };
}
