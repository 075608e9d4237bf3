// The odds in any game: exact for two players, and estimated for more.

import { isOver, type Game } from "../game";
import { betterOf, optionsAt, type Options } from "./chances";
import { estimateOptions, shareOut } from "./estimate";
import { positionOf } from "./strategies";
import type { Solution } from "./turn";

export interface Odds {
  /** Each seat's chance to win, with best play by all from here. */
  readonly chances: readonly number[];
  /** The mover's two choices. A game that is over has none. */
  readonly options?: Options;
}

export function isEstimated({ scores }: Game): boolean {
  return scores.length > 2;
}

export function isClassicDuel(game: Game): boolean {
  return !isEstimated(game) && !game.houseRules;
}

/** Classic Pig for two has a quicker way, which is precise near certainty too. */
export function calculateOptions(solution: Solution, game: Game): Options {
  return isClassicDuel(game)
    ? optionsAt(solution, positionOf(game))
    : estimateOptions(solution, game);
}

export function calculateOdds(solution: Solution, game: Game): Odds {
  if (isOver(game)) return { chances: game.scores.map((_, seat) => Number(seat === game.winner)) };
  const options = calculateOptions(solution, game);
  return { options, chances: shareOut(solution, game, options[betterOf(options)]) };
}
