// The computer's three levels. Only Perfect needs the solver, so only Perfect is downloaded later.

import type { Choice, Game } from "../../game";
import { configOf, rulesOf, type GameConfig } from "../../house-rules";
import { kindOf, type PlayerKind } from "../../match/players";
import { holdAt, positionOf, simpleLimits } from "../../strategy/strategies";
import { LateModule } from "../../views/late-loading";
import type { Scene } from "../../views/scene";
import type { Context } from "../context";

const perfect = new LateModule(() => import("./perfect"));

/** Returns a move, or null while Perfect waits for its solution. It never plays a weaker move. */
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
    if (perfect.loaded || configForPerfect(scene)) {
      void perfect.use(({ solveAhead }) => solveAhead(configForPerfect(scenes.current())));
    }
  });
}

function askPerfect(game: Game): Choice | null {
  return perfect.loaded?.choosePerfectly(game) ?? null;
}

/** The rules and target that Perfect must solve for, or null if Perfect has no seat. */
function configForPerfect({ players, game }: Scene): GameConfig | null {
  return players.some((player) => kindOf(player) === "perfect") ? configOf(game) : null;
}
