import type { App } from "../kit/app";
import { connectSolver } from "../kit/solver";
import { betterOf } from "../strategy/chances";
import { optionsIn } from "../strategy/odds";
import { placeOnBoard } from "../views/places";
import { isPerfectSeated } from ".";

/** Keeps the board's target solved for as long as Perfect has a seat. */
export function start(app: Pick<App, "scenes" | "services">): void {
  const ask = connectSolver(app, placeOnBoard("solverStatus"));

  app.scenes.subscribe((scene) => ask(isPerfectSeated(scene) ? scene.game.target : null));

  app.services.choosePerfectly = (game) => {
    const solution = ask(game.target);
    return solution ? betterOf(optionsIn(solution, game)) : null;
  };
}
