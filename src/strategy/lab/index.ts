// The lab's mathematics, for a script.

import { readEntryLines, type Entry } from "./entries";
import { describeRemark } from "./remarks";

export { playRuns, rollsAfter } from "./runs";
export { chanceAgainstPerfect, exactDuel, exactTournament, playTournament } from "./tournament";
export { DICE_GAMES, exactTurn, meanOf, playTurns } from "./turns";

/** `faults` and `cautions` have a sentence for each line that needs one. */
export function readEntries(text: string): {
  entries: readonly Entry[];
  faults: string[];
  cautions: string[];
} {
  const { entries, faults, cautions } = readEntryLines(text);
  return { entries, faults: faults.map(describeRemark), cautions: cautions.map(describeRemark) };
}
