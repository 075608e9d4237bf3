import { hasStarted } from "../../game";
import type { App } from "../../kit/app";
import { connectSolver } from "../../kit/solver";
import { addStyles } from "../../kit/styles";
import { dialogButton } from "../../kit/tools";
import { isEstimated, oddsIn } from "../../strategy/odds";
import { placeOnBoard } from "../../views/places";
import { adviceOn, hindsightOn } from "./advice";
import styles from "./coach.scss?inline";
import { createPanel } from "./panel";

export function start(app: Pick<App, "scenes" | "services" | "settingsStore" | "table">): void {
  const { scenes, settingsStore, table, services } = app;
  const askSolver = connectSolver(app, placeOnBoard("solverStatus"), draw);
  const openMap = (): void => services.openMap?.({ ...table.match, game: scenes.current().game });
  const drawPanel = createPanel(dialogButton({ id: "map" }, "Map", openMap));
  const isOn = (): boolean => settingsStore.current().coach && table.mode.allowsHelp;

  function markAsHelped(): void {
    if (isOn() && hasStarted(table.game) && !table.match.helped) table.amend({ helped: true });
  }

  function draw(): void {
    const scene = scenes.current();
    const { game } = scene;
    const solution = askSolver(isOn() ? game.target : null);
    if (!isOn()) return drawPanel(null);
    if (!solution) return drawPanel({ game, advice: { words: ["The coach is thinking…"] } });

    const { coachWaits } = settingsStore.current();
    const { chances, options } = oddsIn(solution, game);
    const advice = coachWaits ? hindsightOn(solution, scene) : adviceOn(scene, options);
    const hasMap = !coachWaits && !isEstimated(game) && services.openMap !== undefined;
    // Advice for the next player waits until the tray is theirs.
    const isEarly = !coachWaits && scene.endedTurn !== undefined;
    drawPanel({ game, chances, advice, hasMap, isEarly });
  }

  addStyles(styles);
  for (const source of [table, settingsStore]) source.subscribe(markAsHelped);
  markAsHelped();
  settingsStore.subscribe(draw);
  scenes.subscribe(({ cue }) => cue !== "tumble" && draw());
}
