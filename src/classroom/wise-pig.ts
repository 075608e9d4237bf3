// Wise Pig sits whenever that gives the best mean final score, worked back from the last round.

import type { Throw } from "../game";
import { everyThrow } from "../house-rules";
import { sumOf } from "../lib/numbers";
import { countDice, isLosing, isWipeOut, type ClassRules } from "../match/class-rules";

/** Well past any total at which another throw pays, so the search can stop here. */
const SURE_SIT = 26;
/** Where both choices are worth the same Wise Pig sits, whichever way the rounding falls. */
const ROUNDING = 1e-9;

interface ClassPosition {
  /** Counted from 0. */
  readonly round: number;
  readonly banked: number;
  readonly total: number;
}

const planners = new WeakMap<ClassRules, Planner>();

export function wisePigSits(rules: ClassRules, { round, banked, total }: ClassPosition): boolean {
  const planner = plannerFor(rules);
  if (total >= SURE_SIT) return true;
  return (
    planner.meanFrom(round + 1, banked + total) >
    planner.meansOfThrowing(round, banked)[total] - ROUNDING
  );
}

export function wisePigsMean(rules: ClassRules): number {
  return plannerFor(rules).meanFrom(0, 0);
}

function plannerFor(rules: ClassRules): Planner {
  const planner = planners.get(rules) ?? new Planner(rules);
  planners.set(rules, planner);
  return planner;
}

class Planner {
  private readonly gains: readonly number[];
  private readonly losingThrows: readonly Throw[];
  /** By round, and then by what was banked before it. */
  private readonly workedOut: number[][][];

  constructor(private readonly rules: ClassRules) {
    const throws = everyThrow(countDice(rules));
    this.gains = throws.filter((faces) => !isLosing(rules, faces)).map(sumOf);
    this.losingThrows = throws.filter((faces) => isLosing(rules, faces));
    this.workedOut = Array.from({ length: rules.rounds }, () => []);
  }

  /** The mean final score, from the start of a round. */
  meanFrom(round: number, banked: number): number {
    return round === this.rules.rounds ? banked : this.meansOfThrowing(round, banked)[0];
  }

  /** For each running total of one round, the mean final score after throwing once more. */
  meansOfThrowing(round: number, banked: number): number[] {
    return (this.workedOut[round][banked] ??= this.workOut(round, banked));
  }

  private workOut(round: number, banked: number): number[] {
    const means: number[] = [];
    const best = (total: number): number =>
      Math.max(this.meanFrom(round + 1, banked + total), means[total] ?? 0);
    const losses = this.losingThrows.map((faces) =>
      this.meanFrom(round + 1, isWipeOut(this.rules, faces) ? 0 : banked),
    );

    for (let total = SURE_SIT - 1; total >= 0; total--) {
      const isSafe = total === 0 && this.rules.hasSafeStart;
      const outcomes = [...this.gains.map((gain) => best(total + gain)), ...(isSafe ? [] : losses)];
      means[total] = sumOf(outcomes) / outcomes.length;
    }
    return means;
  }
}
