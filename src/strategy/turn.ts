// The best way to play one turn, given what the start of every later turn is worth.

import type { RuleSetId } from "../house-rules";
import type { Position } from "./strategies";

/** The chances to win and to lose. Both are kept, as near certainty `1 - win` is rounding noise. */
export interface Chances {
  readonly win: number;
  readonly lose: number;
}

/** For every pair of needs up to `size`: the mover's chances at the start of the turn. */
export interface Solution {
  readonly ruleSet: RuleSetId;
  readonly size: number;
  readonly win: Float64Array;
  readonly lose: Float64Array;
  /** The lowest turn total at which holding is best, or 0 if none is. For classic Pig only. */
  readonly firstHold: Uint16Array;
}

/** The three ways that rolling on can go. Their chances sum to 1. */
export interface Prospects {
  /** The turn ends without a 1, and the game is won. */
  readonly safeWin: number;
  /** The turn ends without a 1, and the game is lost. */
  readonly safeLose: number;
  /** The turn ends with a 1. */
  readonly bust: number;
  readonly firstHold: number;
}

/**
 * One quantity at the six turn totals above the one in hand. Plain fields, unlike an array, stay
 * in the processor's registers, which makes a solve about twice as fast.
 */
class SixAbove {
  private plus1: number;
  private plus2: number;
  private plus3: number;
  private plus4: number;
  private plus5: number;
  private plus6: number;

  constructor(atTarget: number) {
    this.plus1 = this.plus2 = this.plus3 = this.plus4 = this.plus5 = this.plus6 = atTarget;
  }

  /** The mean over the six faces, given what a 1 is worth. */
  afterRoll(onBust: number): number {
    return (onBust + this.plus6 + this.plus5 + this.plus4 + this.plus3 + this.plus2) * (1 / 6);
  }

  stepDown(value: number): void {
    this.plus6 = this.plus5;
    this.plus5 = this.plus4;
    this.plus4 = this.plus3;
    this.plus3 = this.plus2;
    this.plus2 = this.plus1;
    this.plus1 = value;
  }
}

export function cellOf({ size }: Solution, need: number, otherNeed: number): number {
  return (need - 1) * size + otherNeed - 1;
}

/** Compares whichever pair of chances is the smaller, and so the more precise. */
export function isBetter(win: number, lose: number, otherWin: number, otherLose: number): boolean {
  return win < lose ? win > otherWin : lose < otherLose;
}

/**
 * The prospects of rolling now and playing best afterwards, if a 1 leaves `afterBust`.
 * Works down from the target, since each turn total depends only on higher ones.
 */
export function planTurn(solution: Solution, position: Position, afterBust: Chances): Prospects {
  const { need, otherNeed, turnTotal } = position;
  const passCell = cellOf(solution, otherNeed, need);
  const safeWins = new SixAbove(1);
  const safeLosses = new SixAbove(0);
  const busts = new SixAbove(0);
  let firstHold = 0;

  for (let total = need - 1; ; total--) {
    const safeWin = safeWins.afterRoll(0);
    const safeLose = safeLosses.afterRoll(0);
    const bust = busts.afterRoll(1);
    if (total <= turnTotal) return { safeWin, safeLose, bust, firstHold };

    const rollWin = safeWin + bust * afterBust.win;
    const rollLose = safeLose + bust * afterBust.lose;
    // After a hold the other player is to move, so their loss is our win.
    const holdWin = solution.lose[passCell - total];
    const holdLose = solution.win[passCell - total];
    const holds = isBetter(holdWin, holdLose, rollWin, rollLose);

    if (holds) firstHold = total;
    safeWins.stepDown(holds ? holdWin : safeWin);
    safeLosses.stepDown(holds ? holdLose : safeLose);
    busts.stepDown(holds ? 0 : bust);
  }
}

/** The same chances, as the other player sees them. */
export function flip({ win, lose }: Chances): Chances {
  return { win: lose, lose: win };
}

export function chancesOf({ safeWin, safeLose, bust }: Prospects, afterBust: Chances): Chances {
  return { win: safeWin + bust * afterBust.win, lose: safeLose + bust * afterBust.lose };
}
