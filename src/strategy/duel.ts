// How often one strategy beats another, by calculation.

import { BUST_FACE, FACES } from "../game";
import type { Strategy } from "./position";

/** A player's chance to win from the start of their own turn, by their need and the other's. */
type WinTable = number[][];

interface Duellist {
  readonly strategy: Strategy;
  readonly wins: WinTable;
}

/** The chance that `first`, who moves first, beats `second`. */
export function duel(first: Strategy, second: Strategy, target: number): number {
  const [one, two] = [first, second].map((strategy) => ({
    strategy,
    wins: Array.from({ length: target + 1 }, (): number[] => []),
  }));

  for (let needOne = 1; needOne <= target; needOne++) {
    for (let needTwo = 1; needTwo <= target; needTwo++) {
      const turnOne = playTurn(one, two, needOne, needTwo);
      const turnTwo = playTurn(two, one, needTwo, needOne);
      one.wins[needOne][needTwo] = winChance(turnOne, turnTwo);
      two.wins[needTwo][needOne] = winChance(turnTwo, turnOne);
    }
  }
  return one.wins[target][target];
}

interface TurnResult {
  /** The chance to score in this turn and go on to win. */
  scoresAndWins: number;
  scoresNothing: number;
}

/** Follows the chance of reaching each turn total, from 0 upward. */
function playTurn(mover: Duellist, other: Duellist, need: number, otherNeed: number): TurnResult {
  const result = { scoresAndWins: 0, scoresNothing: 0 };
  const reaches = new Float64Array(need + FACES.length);
  reaches[0] = 1;

  reaches.forEach((chance, turnTotal) => {
    if (chance === 0) return;
    if (turnTotal >= need) {
      result.scoresAndWins += chance;
    } else if (mover.strategy({ need, otherNeed, turnTotal }) === "roll") {
      for (const face of FACES) {
        if (face === BUST_FACE) result.scoresNothing += chance / FACES.length;
        else reaches[turnTotal + face] += chance / FACES.length;
      }
    } else if (turnTotal === 0) {
      result.scoresNothing += chance;
    } else {
      result.scoresAndWins += chance * (1 - other.wins[otherNeed][need - turnTotal]);
    }
  });
  return result;
}

/** Turns that score nothing repeat the position, until one of the two players scores. */
function winChance(mover: TurnResult, other: TurnResult): number {
  const otherScoresAndLoses = 1 - other.scoresNothing - other.scoresAndWins;
  const someoneScores = 1 - mover.scoresNothing * other.scoresNothing;
  return (mover.scoresAndWins + mover.scoresNothing * otherScoresAndLoses) / someoneScores;
}
