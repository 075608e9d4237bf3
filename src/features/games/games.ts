// The Games dialog: unfinished games, the standings, the finished games, and export and import.

import { t } from "../../i18n/dialogs";
import { openDialog } from "../../lib/back-button";
import { byId, setContent } from "../../lib/dom";
import { onFileChosen } from "../../lib/fields";
import { once } from "../../lib/once";
import { createJobQueue, nextTask } from "../../lib/slices";
import type { Match } from "../../match/match";
import type { Renaming } from "../../match/standings";
import type { Day } from "../../storage/day";
import { Days } from "../../storage/days";
import { dropEveningIndex } from "../../storage/evening-games";
import { type FinishedGame } from "../../storage/finished-games";
import { GameLibrary, type Listing } from "../../storage/game-library";
import { LinkNotes } from "../../storage/link-notes";
import { watchKeysUntilQuiet } from "../../storage/other-tabs";
import { addDialog, focusBody } from "../../views/dialog";
import { showNotice, withdrawNotice } from "../../views/notice";
import { PAGE_SIZES } from "../../views/rows";
import { connectDialogSolver } from "../../views/solver";
import type { Context } from "../context";
import { openReview } from "../review";
import {
  catchUpWithGames,
  discardGame,
  renameEverywhere,
  restoreGame,
  type Change,
} from "./changes";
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
  private listed: readonly FinishedGame[] = [];
  /** Reading and changing the library take a while, so each job waits for the job before. */
  private readonly enqueue = createJobQueue();
  private undoMessage = "";

  constructor(
    private readonly context: Context,
    private readonly library: GameLibrary,
  ) {
    // The result goes below the part that scrolls, so it is always in view.
    this.dialog.append(byId("import-result"));
    this.dialog.addEventListener("close", () => withdrawNotice(this.undoMessage));
    confirmDeletion(() => this.change(() => this.deleteListed()));
    onFileChosen(byId("import"), (file) => this.change(() => importGames(context, library, file)));
    byId("export").addEventListener("click", () => this.export());
    watchKeysUntilQuiet(() => {
      if (this.dialog.open) this.enqueue(() => this.reload());
    });
  }

  /** Shows the newest games at once, and replays the rest only after those are painted. */
  open(): void {
    const { count, newest } = this.library.listNewest(PAGE_SIZES.first);
    setContent(byId("import-result"), "");
    byId("confirm-delete").hidden = true;
    byId("game-list").replaceChildren();
    this.drawFinished(newest);
    drawStandings(null);
    this.drawUnfinished();
    drawCount(count, this.context.data.unfinishedGames.list().length);
    openDialog(this.dialog);
    this.enqueue(() => nextTask().then(() => this.reload()));
  }

  export(): void {
    this.enqueue(() => exportGames(this.context.data, this.library));
  }

  /** Runs a change, shows the games as they then are, and only then says how it went. */
  private change(work: Change): void {
    setContent(byId("import-result"), "");
    this.enqueue(async () => {
      const result = await work();
      dropEveningIndex(this.context.data.store);
      this.context.table.refresh();
      await this.reload();
      setContent(byId("import-result"), result ?? "");
    });
  }

  private async reload(): Promise<void> {
    const { data } = this.context;
    const listing = await this.library.list();
    this.listed = listing.games;
    catchUpWithGames(data, listing.games);
    await this.drawAll(listing, new Days(data).all());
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
    this.context.table.refresh();
    this.drawUnfinished();
    this.showUndo(t("game-is-gone"), undo);
  }

  private delete(finished: FinishedGame): void {
    this.change(() => this.library.remove([finished]));
    this.showUndo(t("game-is-gone"), () => restoreGame(this.context.data.store, finished));
  }

  private async deleteListed(): Promise<string> {
    await this.library.remove(this.listed);
    return t("deleted-games", { count: this.listed.length });
  }

  private rename(renaming: Renaming): void {
    this.change(async () => {
      const undo = await renameEverywhere(this.context, this.listed, renaming);
      this.showUndo(t("renamed", { from: renaming.from, to: renaming.to }), undo);
    });
  }

  /** Only the latest change can be taken back, and only while the dialog is open. */
  private showUndo(message: string, undo: Change): void {
    withdrawNotice(this.undoMessage);
    this.undoMessage = message;
    focusBody(this.dialog);
    showNotice(message, { actions: { [t("undo")]: () => this.change(undo) } });
  }
}
