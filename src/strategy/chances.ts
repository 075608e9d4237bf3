// Reads any position's chances out of a solution.

import type { Choice } from "../game";
import type { Position } from "./strategies";
import { cellOf, chancesOf, isBetter, planTurn, type Chances, type Solution } from "./turn";

/** The mover's chances after each choice, with best play by both from then on. */
export type Options = Record<Choice, Chances>;

export function optionsAt(solution: Solution, position: Position): Options {
  const { need, otherNeed, turnTotal } = position;
  const afterBust = afterPassing(solution, need, otherNeed);
  return {
    roll: chancesOf(planTurn(solution, position, afterBust), afterBust),
    hold: afterPassing(solution, need - turnTotal, otherNeed),
  };
}

export function betterOf({ roll, hold }: Options): Choice {
  return isBetter(hold.win, hold.lose, roll.win, roll.lose) ? "hold" : "roll";
}

export function bestChoice(solution: Solution, position: Position): Choice {
  return betterOf(optionsAt(solution, position));
}

/** The chances of a player who hands over the die while still needing `need` points. */
export function afterPassing(solution: Solution, need: number, otherNeed: number): Chances {
  const cell = cellOf(solution, otherNeed, need);
  return { win: solution.lose[cell], lose: solution.win[cell] };
}
