import { nextPlayer, type Choice, type Game } from "../game";

/**
 * A game as the player to move sees it. Counting the points still needed, and not the scores,
 * makes a position the same at every target.
 */
export interface Position {
  readonly need: number;
  readonly otherNeed: number;
  readonly turnTotal: number;
}

export type Strategy = (position: Position) => Choice;

export function positionOf(game: Game): Position {
  return {
    need: game.target - game.scores[game.toPlay],
    otherNeed: game.target - game.scores[nextPlayer(game)],
    turnTotal: game.turnTotal,
  };
}
