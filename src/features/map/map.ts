import { hasStarted } from "../../game";
import type { App } from "../../kit/app";
import { addDialog } from "../../kit/dialog";
import { connectDialogSolver } from "../../kit/solver";
import type { Match } from "../../record";
import { byId } from "../../views/dom";
import markup from "./map.html?raw";
import styles from "./map.scss?inline";
import { createMap } from "./plot";

export function start(app: Pick<App, "services" | "table">): (match: Match) => void {
  const dialog = addDialog({ name: "map", title: "Strategy map", markup, styles, isWide: true });
  const whenSolved = connectDialogSolver(app, dialog, byId("map-solver"));
  const drawMap = createMap();

  return (match) => {
    if (hasStarted(app.table.game)) app.table.amend({ helped: true });
    byId("map-content").hidden = true;
    dialog.showModal();
    whenSolved(match.game.target, (solution) => {
      drawMap(solution, match);
      byId("map-content").hidden = false;
    });
  };
}
