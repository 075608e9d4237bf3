import { isOver, type Game } from "../../game";
import { configOf } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { openDialog } from "../../lib/back-button";
import { byId } from "../../lib/dom";
import { once } from "../../lib/once";
import type { Match } from "../../match/match";
import { addDialog } from "../../views/dialog";
import { connectDialogSolver } from "../../views/solver";
import type { Context } from "../context";
import { MapPlot } from "./map-plot";
import markup from "./map.html?raw";
import "./map.scss";

export const mapDialog = once((context: Context) => new MapDialog(context));

class MapDialog {
  private readonly dialog = addDialog({
    name: "map",
    title: t("strategy-map"),
    markup,
    isWide: true,
  });
  private readonly whenSolved = connectDialogSolver(this.dialog, byId("map-solver"));
  private readonly plot = new MapPlot(this.dialog);
  /** The position on the map, if it is that of the game being played. */
  private liveGame: Game | null = null;

  constructor(private readonly context: Context) {
    // Follows the game, since a die may still be tumbling when the map opens.
    context.scenes.subscribe(({ game }) => {
      if (!this.dialog.open || !this.liveGame || this.liveGame === game || isOver(game)) return;
      this.liveGame = game;
      this.draw({ ...context.table.match, game });
    });
  }

  open(match: Match): void {
    const { table } = this.context;
    this.liveGame = match.id === table.match.id && !table.wonMatch ? match.game : null;
    if (this.liveGame) table.markAsHelped();
    byId("map-content").hidden = true;
    openDialog(this.dialog);
    this.draw(match);
  }

  private draw(match: Match): void {
    this.whenSolved(configOf(match.game), (solution) => {
      this.plot.draw(solution, match);
      byId("map-content").hidden = false;
    });
  }
}
