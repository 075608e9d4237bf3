import { hasStarted } from "../../game";
import type { App } from "../../kit/app";
import { connectSolver } from "../../kit/solver";
import { addStyles } from "../../kit/styles";
import { opener } from "../../kit/tools";
import { byId } from "../../views/dom";
import { createPanel } from "./panel";
import { adviceOn, hindsightOn } from "./advice";
import styles from "./coach.scss?inline";
import { isEstimated, oddsIn } from "../../strategy/odds";

export function start(app: App): void {
  const { scenes, settingsStore, table, offers } = app;
  const ask = connectSolver(app, byId("solver"), draw);
  const openMap = (): void => offers.openMap?.({ ...table.match, game: scenes.current().game });
  const drawPanel = createPanel(opener("map", "btn-plain", "Map", openMap));

  function draw(): void {
    const scene = scenes.current();
    const { game } = scene;
    const { coach, coachWaits } = settingsStore.current();
    const isOn = coach && !scene.isFixed;
    const solution = ask(isOn ? game.target : null);
    if (!isOn) return drawPanel(null);
    if (hasStarted(table.game) && !table.match.helped) table.amend({ helped: true });
    if (!solution) return drawPanel({ game, advice: { words: ["Waiting for the odds…"] } });

    const { chances, options } = oddsIn(solution, game);
    const advice = coachWaits ? hindsightOn(solution, scene) : adviceOn(scene, options);
    const hasMap = !coachWaits && !isEstimated(game) && offers.openMap !== undefined;
    drawPanel({ game, chances, advice, hasMap });
  }

  addStyles(styles);
  settingsStore.subscribe(draw);
  scenes.subscribe(({ cue }) => cue !== "tumble" && draw());
}
