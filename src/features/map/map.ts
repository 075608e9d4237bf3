import { hasStarted, isOver, type Game } from "../../game";
import type { App } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { addDialog } from "../../kit/dialog";
import { connectDialogSolver } from "../../kit/solver";
import type { Match } from "../../record";
import { byId } from "../../views/dom";
import markup from "./map.html?raw";
import styles from "./map.scss?inline";
import { createMap } from "./plot";

export function start(app: Pick<App, "scenes" | "services" | "table">): (match: Match) => void {
  const { scenes, table } = app;
  const dialog = addDialog({ name: "map", title: "Strategy map", markup, styles, isWide: true });
  const whenSolved = connectDialogSolver(app, dialog, byId("map-solver"));
  const drawMap = createMap(dialog);
  /** The position on the map, if it is that of the game being played. */
  let liveGame: Game | undefined;

  function show(match: Match): void {
    whenSolved(match.game.target, (solution) => {
      drawMap(solution, match);
      byId("map-content").hidden = false;
    });
  }

  // A die that was tumbling when the map opened lands behind it.
  scenes.subscribe(({ game }) => {
    if (!dialog.open || !liveGame || liveGame === game || isOver(game)) return;
    liveGame = game;
    show({ ...table.match, game });
  });

  return (match) => {
    const isLive = match.id === table.match.id && !table.won;
    liveGame = isLive ? match.game : undefined;
    if (isLive && hasStarted(table.game)) table.amend({ helped: true });
    byId("map-content").hidden = true;
    openDialog(dialog);
    show(match);
  };
}
