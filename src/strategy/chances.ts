// Reads any position's chances out of a solution.

import { isOver, type Choice, type Game } from "../game";
import { positionOf, type Position } from "./position";
import { cellOf, chancesOf, flip, isBetter, planTurn, type Chances, type Solution } from "./turn";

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

/** Either player's chances, with best play by both from here. */
export function chancesIn(solution: Solution, game: Game, player: number): Chances {
  if (isOver(game)) return game.winner === player ? { win: 1, lose: 0 } : { win: 0, lose: 1 };
  const options = optionsAt(solution, positionOf(game));
  const best = options[betterOf(options)];
  return player === game.toPlay ? best : flip(best);
}

/** The chances of a player who hands over the die while still needing `need` points. */
export function afterPassing(solution: Solution, need: number, otherNeed: number): Chances {
  const cell = cellOf(solution, otherNeed, need);
  return { win: solution.lose[cell], lose: solution.win[cell] };
}
