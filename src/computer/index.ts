// The computer's three levels. Only Perfect needs the solver, so only Perfect is downloaded later.

import type { Choice, Game } from "../game";
import type { App } from "../kit/app";
import { kindAt, type PlayerKind } from "../seats";
import { SIMPLE_OPPONENTS } from "../strategy/opponents";
import { positionOf } from "../strategy/position";
import type { Scene } from "../views/scene";

/** Null means not yet. Perfect waits for its solution, and never plays a weaker move instead. */
export type Computer = (kind: PlayerKind, game: Game) => Choice | null;
export type Perfect = (game: Game) => Choice | null;

export function loadPerfectWhenSeated({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const perfect = lazy(() => import("./perfect"));
  scenes.subscribe((scene) => isPerfectSeated(scene) && perfect.load());
}

export function isPerfectSeated({ players }: Scene): boolean {
  return players.some(({ seatChanges }) => kindAt(seatChanges) === "perfect");
}

export function createComputer(perfect: Perfect): Computer {
  return (kind, game) => {
    if (kind === "human") return null;
    return kind === "perfect" ? perfect(game) : SIMPLE_OPPONENTS[kind](positionOf(game));
  };
}
