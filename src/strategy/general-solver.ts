// Solves any rule set, by asking it what each throw does. docs/mathematics.md explains the method.

import { RULE_SETS, type GameConfig } from "../house-rules";
import type { Position } from "./strategies";
import { oddsOfThrow, type ThrowOdds } from "./throw-odds";
import type { Solution } from "./turn";

const TOLERANCE = 1e-10;
/** Far more than any rule set takes. These limits turn a fault into an error, and not a hang. */
const MOST = { passes: 200, rounds: 50 } as const;

/** A turn's chance to win is `baseChance`, plus `bustChance` times the chance after a lost turn. */
interface Plan {
  readonly baseChance: number;
  readonly bustChance: number;
}

/** The points that the mover and the other player still need. */
type Needs = Omit<Position, "turnTotal">;

/** Solves a rule set. If a score can be lost, the solution is for this target alone. */
export function solveAnyRules(
  config: GameConfig,
  onProgress?: (fraction: number) => void,
): Solution {
  const solver = new Solver(config);
  // Scores that only rise need one pass. If they can be lost, each pass builds on the last.
  if (solver.odds.wipe === 0) solver.pass(TOLERANCE, onProgress);
  else repeatPasses(solver, onProgress);
  return solver.solution();
}

/** Repeats passes until the chances stop moving. A pass's tolerance is the last pass's change. */
function repeatPasses(solver: Solver, onProgress?: (fraction: number) => void): void {
  let change = 1;
  for (let pass = 0; change > TOLERANCE; pass++) {
    if (pass === MOST.passes) throw new Error("The chances did not settle.");
    change = solver.pass(change);
    onProgress?.(Math.min(Math.log(change) / Math.log(TOLERANCE), 1));
  }
}

class Solver {
  readonly odds: ThrowOdds;
  private readonly size: number;
  /** The mover's chance at the start of a turn, in the cells of a `Solution`. */
  private readonly winByNeeds: Float64Array;
  /** For the turn being planned, by turn total: the chances to win, and to bust first. */
  private readonly winByTotal: Float64Array;
  private readonly bustByTotal: Float64Array;

  constructor(private readonly config: GameConfig) {
    this.odds = oddsOfThrow(RULE_SETS[config.ruleSet]);
    this.size = config.target;
    this.winByNeeds = new Float64Array(this.size ** 2).fill(1 / 2);
    this.winByTotal = new Float64Array(this.size + Math.max(...this.odds.gains));
    this.bustByTotal = new Float64Array(this.winByTotal.length);
  }

  /** Solves each pair of needs, the smallest first, and returns the most that any chance moved. */
  pass(tolerance: number, onProgress?: (fraction: number) => void): number {
    let change = 0;
    for (let need = 1; need <= this.size; need++) {
      for (let otherNeed = 1; otherNeed <= need; otherNeed++) {
        change = Math.max(change, this.solvePair({ need, otherNeed }, tolerance));
      }
      onProgress?.((need / this.size) ** 3);
    }
    return change;
  }

  solution(): Solution {
    const { size, winByNeeds } = this;
    return {
      ruleSet: this.config.ruleSet,
      size,
      win: winByNeeds,
      lose: winByNeeds.map((chance) => 1 - chance),
      // Only the strategy map reads these, and it is for classic Pig alone.
      firstHold: new Uint16Array(),
    };
  }

  /** Refines a pair of needs until it settles. Returns the most that either chance moved. */
  private solvePair(ourNeeds: Needs, tolerance: number): number {
    const cells = [this.cell(ourNeeds), this.cell(swap(ourNeeds))];
    const before = cells.map((cell) => this.winByNeeds[cell]);
    for (let round = 1; this.refinePair(ourNeeds) > tolerance; round++) {
      if (round === MOST.rounds) throw new Error("A pair of needs did not settle.");
    }
    return Math.max(...cells.map((cell, index) => Math.abs(this.winByNeeds[cell] - before[index])));
  }

  /**
   * A lost turn hands the same scores to the other player, so both turns are planned together,
   * from a guess at the other player's chance. Returns how far off that guess was.
   */
  private refinePair(ourNeeds: Needs): number {
    const theirNeeds = swap(ourNeeds);
    const guess = this.winByNeeds[this.cell(theirNeeds)];
    const afterOurBust = 1 - guess;
    const ourPlan = this.planTurn(ourNeeds, afterOurBust);
    const ourChance = ourPlan.baseChance + ourPlan.bustChance * afterOurBust;
    const theirPlan = this.planTurn(theirNeeds, 1 - ourChance);
    const theirChance = closeLoop(theirPlan, ourPlan);
    this.winByNeeds[this.cell(ourNeeds)] = closeLoop(ourPlan, theirPlan);
    this.winByNeeds[this.cell(theirNeeds)] = theirChance;
    return Math.abs(theirChance - guess);
  }

  /** Works down from the target, since each turn total depends only on higher ones. */
  private planTurn({ need, otherNeed }: Needs, afterBust: number): Plan {
    const { winByNeeds, winByTotal, bustByTotal, size, odds } = this;
    const passCell = this.cell({ need: otherNeed, otherNeed: need });
    const afterWipe = 1 - winByNeeds[this.cell({ need: otherNeed, otherNeed: size })];
    const whenLost = odds.bust * afterBust + odds.wipe * afterWipe;
    winByTotal.fill(1, need);
    bustByTotal.fill(0, need);

    for (let total = need - 1; total >= 0; total--) {
      const rollWin = whenLost + meanAfterGains(winByTotal, total, odds);
      // Banking lowers our need by the total, which is that many cells back in the other's row.
      const holdWin = total > 0 ? 1 - winByNeeds[passCell - total] : 0;
      winByTotal[total] = Math.max(holdWin, rollWin);
      bustByTotal[total] =
        holdWin > rollWin ? 0 : odds.bust + meanAfterGains(bustByTotal, total, odds);
    }
    return { baseChance: winByTotal[0] - bustByTotal[0] * afterBust, bustChance: bustByTotal[0] };
  }

  private cell({ need, otherNeed }: Needs): number {
    return (need - 1) * this.size + otherNeed - 1;
  }
}

/** The same needs, with the other player to move. */
function swap({ need, otherNeed }: Needs): Needs {
  return { need: otherNeed, otherNeed: need };
}

/** Sums chance times value over the throws that add points, given a value for each turn total. */
function meanAfterGains(
  values: Float64Array,
  total: number,
  { gains, chances }: ThrowOdds,
): number {
  let mean = 0;
  for (let index = 0; index < gains.length; index++) {
    mean += chances[index] * values[total + gains[index]];
  }
  return mean;
}

/** With both plans fixed, lost turns pass the dice back and forth: a geometric series. */
function closeLoop(mover: Plan, other: Plan): number {
  return (
    (mover.baseChance + mover.bustChance * (1 - other.baseChance - other.bustChance)) /
    (1 - mover.bustChance * other.bustChance)
  );
}
