// How often one strategy beats another, by calculation.

import { BUST_FACE, FACES } from "../game";
import type { Strategy } from "./strategies";

/** How one turn can end. */
export interface Outcomes {
  /** The chance that it scores nothing. */
  readonly nothing: number;
  readonly lowestScore: number;
  /** The chance of the lowest score, and of each one above it. */
  readonly chances: readonly number[];
}

/** A way of playing, as the outcomes of its turn at each pair of needs. */
export type Plan = (need: number, otherNeed: number) => Outcomes;

/** A winning turn can leave a need as far below zero as this. */
const OVERSHOOT = FACES.length - 1;

/** The chance that `first`, who moves first, beats `second`. */
export function duel(first: Strategy, second: Strategy, target: number): number {
  return createDuel(target)(planOf(first), planOf(second)).movingFirst;
}

export function planOf(strategy: Strategy): Plan {
  return (need, otherNeed) => {
    // The chance of reaching each turn total. What is left in it is the chance of stopping there.
    const totals = Array<number>(need + FACES.length).fill(0);
    let busts = 0;
    totals[0] = 1;
    for (let turnTotal = 0; turnTotal < need; turnTotal++) {
      const share = totals[turnTotal] / FACES.length;
      if (share === 0 || strategy({ need, otherNeed, turnTotal }) === "hold") continue;
      totals[turnTotal] = 0;
      for (const face of FACES) {
        if (face === BUST_FACE) busts += share;
        else totals[turnTotal + face] += share;
      }
    }
    totals[0] += busts;
    return outcomesOf(totals);
  };
}

/** Leaves out the scores that can't happen, at both ends. */
export function outcomesOf(chanceByScore: readonly number[]): Outcomes {
  const scores = [...chanceByScore.keys()].filter((score) => score > 0 && chanceByScore[score] > 0);
  const lowestScore = scores.at(0) ?? 0;
  const highestScore = scores.at(-1) ?? -1;
  const chances = chanceByScore.slice(lowestScore, highestScore + 1);
  return { nothing: chanceByScore[0], lowestScore, chances };
}

/** One player's chances to win, from either start. */
export interface DuelResult {
  readonly movingFirst: number;
  readonly movingSecond: number;
}

/** Returns a function that works out a duel in one pass, and reuses its tables for the next. */
export function createDuel(target: number): (first: Plan, second: Plan) => DuelResult {
  const width = OVERSHOOT + 1 + target;
  // Each player's chance to win once they have passed the die. With no need left, it stays 1.
  const firstAfterPassing = new Float64Array(width * (target + 1)).fill(1);
  const secondAfterPassing = firstAfterPassing.slice();

  return (first, second) => {
    let firstToMove = 0;
    let secondToMove = 0;
    const secondNeeds = possibleNeeds(second, target);
    for (const firstNeed of possibleNeeds(first, target)) {
      for (const secondNeed of secondNeeds) {
        const firstTurn = first(firstNeed, secondNeed);
        const secondTurn = second(secondNeed, firstNeed);
        const firstCell = secondNeed * width + OVERSHOOT + firstNeed;
        const secondCell = firstNeed * width + OVERSHOOT + secondNeed;
        const firstScoresAndWins = scoresAndWins(firstTurn, firstAfterPassing, firstCell);
        const secondScoresAndWins = scoresAndWins(secondTurn, secondAfterPassing, secondCell);
        // Turns that score nothing repeat the position, until one of the two players scores.
        const secondScoresAndLoses = 1 - secondTurn.nothing - secondScoresAndWins;
        const someoneScores = 1 - firstTurn.nothing * secondTurn.nothing;
        // If neither ever rolls, the game never ends, which is no win.
        firstToMove =
          (firstScoresAndWins + firstTurn.nothing * secondScoresAndLoses) / (someoneScores || 1);
        secondToMove = secondScoresAndWins + secondTurn.nothing * (1 - firstToMove);
        firstAfterPassing[firstCell] = 1 - secondToMove;
        secondAfterPassing[secondCell] = 1 - firstToMove;
      }
    }
    return { movingFirst: firstToMove, movingSecond: 1 - secondToMove };
  };
}

/** Lists the needs that a plan can have. Holding at 20, say, never gives a score from 1 to 19. */
function possibleNeeds(plan: Plan, target: number): number[] {
  const needs: number[] = [];
  let lowestFirstScore = target;
  for (let otherNeed = 1; otherNeed <= target; otherNeed++) {
    lowestFirstScore = Math.min(lowestFirstScore, plan(target, otherNeed).lowestScore);
  }
  for (let need = 1; need < target && need <= target - lowestFirstScore; need++) needs.push(need);
  return [...needs, target];
}

/** The chance to score in this turn and go on to win. */
function scoresAndWins(
  { lowestScore, chances }: Outcomes,
  waiting: Float64Array,
  cell: number,
): number {
  const first = cell - lowestScore;
  let sum = 0;
  for (let more = 0; more < chances.length; more++) sum += chances[more] * waiting[first - more];
  return sum;
}
