// Everything that needs the solver. It is one download, fetched when first wanted.

import type { Choice, Game } from "../game";
import { solveInWorker } from "../platform/solver-worker";
import { bestChoice } from "../strategy/chances";
import { positionOf } from "../strategy/position";
import { Solutions, type Client } from "../strategy/solutions";

export interface Analysis {
  /** The board's own line to the solver. */
  readonly board: Client;
  /** Null until the game's target is solved. */
  perfectChoice(game: Game): Choice | null;
}

export function startAnalysis(refreshBoard: () => void): Analysis {
  const solutions = new Solutions(solveInWorker);
  const board = solutions.connect(refreshBoard);

  function perfectChoice(game: Game): Choice | null {
    const { solution } = board.state();
    return solution ? bestChoice(solution, positionOf(game)) : null;
  }

  return { board, perfectChoice };
}
