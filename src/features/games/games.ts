// The Games dialog: unfinished games, the standings, the finished games, and export and import.

import { t } from "../../i18n/dialogs";
import { openDialog } from "../../lib/back-button";
import { byId } from "../../lib/dom";
import { onFileChosen } from "../../lib/fields";
import { once } from "../../lib/once";
import { nextTask } from "../../lib/slices";
import type { Match } from "../../match/match";
import type { Renaming } from "../../match/standings";
import type { Day } from "../../storage/day";
import { openDays } from "../../storage/days";
import { dropEveningIndex } from "../../storage/evening-games";
import { noteLatestFinish, type FinishedGame } from "../../storage/finished-games";
import { GameLibrary, type Listing } from "../../storage/game-library";
import { LinkNotes } from "../../storage/link-notes";
import { watchKeysUntilQuiet } from "../../storage/other-tabs";
import { addDialog } from "../../views/dialog";
import { PAGE_SIZES } from "../../views/rows";
import { connectDialogSolver } from "../../views/solver";
import type { Context } from "../context";
import { openReview } from "../review";
import { ChangeRunner } from "./change-runner";
import { discardGame, renameEverywhere, restoreGame } from "./changes";
import { drawGameList } from "./game-list";
import markup from "./games.html?raw";
import "./games.scss";
import { drawCallsChart } from "./progress-chart";
import { drawStandings } from "./standings-list";
import { drawStatistics } from "./statistics";
import { confirmDeletion, drawCount, drawWarnings } from "./summary";
import { exportGames, importGames } from "./transfer";
import { drawUnfinished } from "./unfinished";

export const gamesDialog = once(
  (context: Context) => new GamesDialog(context, new GameLibrary(context.data.store)),
);

class GamesDialog {
  private readonly dialog = addDialog({ name: "games", title: t("games"), markup, isWide: true });
  private readonly whenSolved = connectDialogSolver(this.dialog, byId("games-solver"));
  private readonly changes = new ChangeRunner(this.dialog, () => this.catchUpWithChange());
  private listed: readonly FinishedGame[] = [];

  constructor(
    private readonly context: Context,
    private readonly library: GameLibrary,
  ) {
    confirmDeletion(() => this.changes.run(() => this.deleteListed()));
    onFileChosen(byId("import"), (file) =>
      this.changes.run(() => importGames(context, library, file)),
    );
    byId("export").addEventListener("click", () => this.export());
    watchKeysUntilQuiet(() => {
      if (this.dialog.open) this.changes.enqueue(() => this.reload());
    });
  }

  /** Shows the newest games at once, and replays the rest only after those are painted. */
  open(): void {
    const { count, newest } = this.library.listNewest(PAGE_SIZES.first);
    this.changes.showResult("");
    byId("confirm-delete").hidden = true;
    byId("game-list").replaceChildren();
    this.drawFinished(newest);
    drawStandings(null);
    this.drawUnfinished();
    drawCount(count, this.context.data.unfinishedGames.list().length);
    openDialog(this.dialog);
    this.changes.enqueue(() => nextTask().then(() => this.reload()));
  }

  export(): void {
    this.changes.enqueue(() => exportGames(this.context.data, this.library));
  }

  private async catchUpWithChange(): Promise<void> {
    dropEveningIndex(this.context.data.store);
    this.context.table.syncWithStorage();
    await this.reload();
  }

  private async reload(): Promise<void> {
    const { data } = this.context;
    const listing = await this.library.list();
    this.listed = listing.games;
    // The next win must sort after these games, even if they were imported or misdated.
    if (this.listed.length > 0) noteLatestFinish(data.store, this.listed[0]);
    // Opening the days copies any new daily game into its day, before that game can be deleted.
    await this.drawAll(listing, openDays(data).all());
  }

  private async drawAll(listing: Listing, days: readonly Day[]): Promise<void> {
    const { games } = listing;
    this.drawFinished(games);
    this.drawUnfinished();
    drawCount(games.length, this.context.data.unfinishedGames.list().length + days.length);
    drawCallsChart(days);
    drawWarnings(listing, this.library.hasUnsaved());
    await drawStatistics(games, this.whenSolved, { onRename: (renaming) => this.rename(renaming) });
  }

  private drawFinished(games: readonly FinishedGame[]): void {
    drawGameList(games, (finished) =>
      openReview(this.context, finished, () => this.delete(finished)),
    );
  }

  private drawUnfinished(): void {
    const matches = this.context.data.unfinishedGames.list();
    drawUnfinished(matches, {
      isUnsent: (match) => new LinkNotes(this.context.data).isUnsent(match),
      onResume: (match) => this.resume(match),
      onDiscard: (match) => this.discard(match),
    });
  }

  private resume(match: Match): void {
    this.dialog.close();
    this.context.table.resume(match);
  }

  private discard(match: Match): void {
    const undo = discardGame(this.context, match);
    this.context.table.syncWithStorage();
    this.drawUnfinished();
    this.changes.offerUndo(t("game-is-gone"), undo);
  }

  private delete(finished: FinishedGame): void {
    this.changes.run(() => this.library.remove([finished]));
    this.changes.offerUndo(t("game-is-gone"), () => restoreGame(this.context.data.store, finished));
  }

  private async deleteListed(): Promise<string> {
    await this.library.remove(this.listed);
    return t("deleted-games", { count: this.listed.length });
  }

  private rename(renaming: Renaming): void {
    this.changes.run(async () => {
      const undo = await renameEverywhere(this.context, this.listed, renaming);
      this.changes.offerUndo(t("renamed", { from: renaming.from, to: renaming.to }), undo);
    });
  }
}
