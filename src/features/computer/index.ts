// The computer's three levels. Only Perfect needs the solver, so only Perfect is downloaded later.

import type { Choice, Game } from "../../game";
import { contestOf, rulesOf, type Contest } from "../../house-rules";
import { kindOf, type PlayerKind } from "../../match/players";
import { holdAt, positionOf, simpleLimits } from "../../strategy/strategies";
import { LateModule } from "../../views/late-loading";
import type { Scene } from "../../views/scene";
import type { Context } from "../context";

const perfect = new LateModule(() => import("./perfect"));

/** Null means not yet. Perfect waits for its solution, and never plays a weaker move instead. */
type Computer = (kind: PlayerKind, game: Game) => Choice | null;

export function createComputer(choosePerfectly = askPerfect): Computer {
  return (kind, game) => {
    if (kind === "human") return null;
    if (kind === "perfect") return choosePerfectly(game);
    return holdAt(simpleLimits(rulesOf(game))[kind])(positionOf(game));
  };
}

export function connectComputer({ scenes }: Context): void {
  scenes.subscribe((scene) => {
    if (perfect.loaded || contestForPerfect(scene))
      void perfect.use(({ solveAhead }) => solveAhead(contestForPerfect(scenes.current())));
  });
}

function askPerfect(game: Game): Choice | null {
  return perfect.loaded?.choosePerfectly(game) ?? null;
}

/** Null if Perfect has no seat. */
function contestForPerfect({ players, game }: Scene): Contest | null {
  return players.some((player) => kindOf(player) === "perfect") ? contestOf(game) : null;
}
