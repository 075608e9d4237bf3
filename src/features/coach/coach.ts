import type { App } from "../../kit/app";
import { connectSolver } from "../../kit/solver";
import { addStyles } from "../../kit/styles";
import { opener } from "../../kit/tools";
import { oddsIn } from "../../strategy/odds";
import { byId } from "../../views/dom";
import { createAdvice } from "./advice";
import styles from "./coach.scss?inline";

export function start(app: App): void {
  const { scenes, settingsStore, table, offers } = app;
  const ask = connectSolver(app, byId("solver"), draw);
  const openMap = (): void => offers.openMap?.({ ...table.match, game: scenes.current().game });
  const drawAdvice = createAdvice(opener("map", "btn-plain", "Map", openMap));

  function draw(): void {
    const scene = scenes.current();
    const isOn = settingsStore.current().coach;
    const solution = ask(isOn ? scene.game.target : null);
    drawAdvice(isOn ? scene : null, solution && oddsIn(solution, scene.game));
  }

  addStyles(styles);
  settingsStore.subscribe(draw);
  scenes.subscribe(draw);
}
