// The computer's three levels. Only Perfect needs the solver, so only Perfect is fetched.

import type { Choice, Game } from "../../game";
import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { kindAt, type PlayerKind } from "../../seats";
import { SIMPLE_OPPONENTS } from "../../strategy/opponents";
import { positionOf } from "../../strategy/position";

/** Null means not yet. Perfect waits for its solution, and never plays a weaker move instead. */
export type Computer = (kind: PlayerKind, game: Game) => Choice | null;
export type Perfect = (game: Game) => Choice | null;

export function attachComputer(app: App): void {
  const part = partOf(app, () => import("./perfect"));
  let perfect: Perfect | undefined;
  let isWanted = false;

  app.offers.chooseMove = createComputer((game) => perfect?.(game) ?? null);
  app.scenes.subscribe(({ players }) => {
    if (isWanted || !players.some(({ seatChanges }) => kindAt(seatChanges) === "perfect")) return;
    isWanted = true;
    part.use((started) => (perfect = started));
  });
}

export function createComputer(perfect: Perfect): Computer {
  return (kind, game) => {
    if (kind === "human") return null;
    return kind === "perfect" ? perfect(game) : SIMPLE_OPPONENTS[kind](positionOf(game));
  };
}
