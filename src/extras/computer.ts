import type { Choice, Game } from "../game";
import type { PlayerKind } from "../seats";
import { SIMPLE_OPPONENTS } from "../strategy/opponents";
import { positionOf } from "../strategy/position";

/** Null means not yet. Perfect waits for its solution, and never plays a weaker move instead. */
export type Computer = (kind: PlayerKind, game: Game) => Choice | null;

export function createComputer(perfectChoice: (game: Game) => Choice | null): Computer {
  return (kind, game) => {
    if (kind === "human") return null;
    return kind === "perfect" ? perfectChoice(game) : SIMPLE_OPPONENTS[kind](positionOf(game));
  };
}
