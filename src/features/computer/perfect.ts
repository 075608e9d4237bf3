import type { App } from "../../kit/app";
import { connectSolver } from "../../kit/solver";
import { betterOf } from "../../strategy/chances";
import { optionsIn } from "../../strategy/odds";
import { byId } from "../../views/dom";
import { seatsPerfect, type Perfect } from ".";

/** Keeps the board's target solved for as long as Perfect has a seat. */
export function start(app: App): Perfect {
  const ask = connectSolver(app, byId("solver"));

  app.scenes.subscribe((scene) => ask(seatsPerfect(scene) ? scene.game.target : null));

  return (game) => {
    const solution = ask(game.target);
    return solution ? betterOf(optionsIn(solution, game)) : null;
  };
}
