// The Games dialog: unfinished games, the standings, the finished games, and export and import.

import { Library } from "../../games/library";
import {
  isKept,
  isPastGameKey,
  keepPastGame,
  noteFinish,
  type PastGame,
} from "../../games/past-game";
import type { App } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { addDialog, focusBody } from "../../kit/dialog";
import { PAGE_SIZES } from "../../kit/rows";
import { connectDialogSolver, type WhenSolved } from "../../kit/solver";
import { countOf } from "../../kit/words";
import { mapInSlices, nextTask } from "../../platform/slices";
import { watchKeys } from "../../platform/storage";
import type { Match } from "../../record";
import { Days } from "../../storage/days";
import { byId, setContent } from "../../views/dom";
import { showNotice, withdrawNotice } from "../../views/notice";
import { drawGameList } from "./game-list";
import markup from "./past-games.html?raw";
import styles from "./past-games.scss?inline";
import { drawStandings } from "./standings-list";
import { drawStatistics } from "./statistics";
import { confirmDeletion, drawCount, drawWarnings, onFileChosen } from "./summary";
import { exportGames, importGames, type TransferNeeds } from "./transfer";
import { drawUnfinished } from "./unfinished";

const GONE = "That game is gone.";
const DIALOG = { name: "games", title: "Games", markup, styles, isWide: true };

type Needs = TransferNeeds & Pick<App, "services">;

/** A change to the stored games. It may answer with something to tell the player. */
type Change = () => Promise<string | void> | string | void;

export function start(app: Needs): GamesDialog {
  return new GamesDialog(app, new Library(app.store, mapInSlices));
}

class GamesDialog {
  private readonly dialog = addDialog(DIALOG);
  private readonly whenSolved: WhenSolved;
  private listed: readonly PastGame[] = [];
  private isStale = false;
  /** Reading and changing the library take a while, so each job waits for the one before. */
  private queue = Promise.resolve();

  constructor(
    private readonly app: Needs,
    private readonly library: Library,
  ) {
    this.whenSolved = connectDialogSolver(app, this.dialog, byId("games-solver"));
    // Below the part that scrolls, it is always in view.
    this.dialog.append(byId("import-result"));
    this.dialog.addEventListener("close", () => withdrawNotice(GONE));
    confirmDeletion(() => this.change(() => this.deleteListed()));
    onFileChosen((file) => this.change(() => importGames(app, library, file)));
    byId("export").addEventListener("click", () => this.export());
    watchKeys(() => this.dialog.open && this.drawUnfinished());
    watchKeys(() => this.followOtherTabs(), isPastGameKey);
  }

  /** The newest games show at once. The rest take a while to replay, and wait until those are painted. */
  async open(): Promise<void> {
    const { count, newest } = await this.library.glance(PAGE_SIZES.first);
    setContent(byId("import-result"), "");
    byId("confirm-delete").hidden = true;
    byId("game-list").replaceChildren();
    this.drawFinished(newest);
    drawStandings(null);
    drawCount(count, this.drawUnfinished());
    openDialog(this.dialog);
    this.enqueue(() => nextTask().then(() => this.redraw()));
  }

  export(): void {
    this.enqueue(() => exportGames(this.app, this.library));
  }

  private enqueue(job: () => Promise<unknown>): void {
    this.queue = this.queue.then(job).then(() => {}, reportError);
  }

  /** An import in another tab changes thousands of keys, and one redraw serves for them all. */
  private followOtherTabs(): void {
    if (!this.dialog.open || this.isStale) return;
    this.isStale = true;
    this.enqueue(() => this.redraw());
  }

  /** Runs a change, shows the games as they then are, and only then says how it went. */
  private change(work: Change): void {
    setContent(byId("import-result"), "");
    this.enqueue(async () => {
      const result = await work();
      await this.redraw();
      setContent(byId("import-result"), result ?? "");
    });
  }

  private async redraw(): Promise<void> {
    this.isStale = false;
    const listing = await this.library.list();
    const { games } = listing;
    this.listed = games;
    // The next win must sort after these, even if one was imported or dated by a wrong clock.
    if (games.length > 0) noteFinish(this.app.store, games[0]);
    this.drawFinished(games);
    // Reading the days also copies any new daily game into them, before it can be deleted.
    drawCount(games.length, this.drawUnfinished() + new Days(this.app).all().length);
    drawWarnings(listing, this.library.hasUnsaved());
    await drawStatistics(games, this.whenSolved, this.app.services);
  }

  private drawFinished(games: readonly PastGame[]): void {
    const { openReview } = this.app.services;
    drawGameList(games, { onReview: openReview, onDelete: (past) => this.delete(past) });
  }

  /** Answers how many there are. */
  private drawUnfinished(): number {
    const matches = this.app.savedGames.list();
    drawUnfinished(matches, {
      onResume: (match) => this.resume(match),
      onDiscard: (match) => this.discard(match),
      isUnsent: this.app.services.isUnsent,
    });
    return matches.length;
  }

  private resume(match: Match): void {
    this.dialog.close();
    this.app.table.resume(match);
  }

  private discard(listed: Match): void {
    const { savedGames, store, table } = this.app;
    const match = savedGames.latest(listed) ?? listed;
    savedGames.discard(match.id);
    if (match.id === table.match.id) table.begin(table.nextGame());
    // Resume may be offering this game, and catches up as if another tab had discarded it.
    table.followOtherTabs();
    this.drawUnfinished();
    this.showUndo(() => {
      if (isKept(store, match.id)) return "That game has since been finished, in another tab.";
      // Another tab may have played on in it since.
      if (!savedGames.latest(match)) savedGames.add(match);
    });
  }

  private delete(past: PastGame): void {
    this.change(() => this.library.remove([past]));
    this.showUndo(async () => {
      if ((await this.library.merge([past])) !== "no-room") return;
      keepPastGame(this.app.store, past);
      return "The game is back, but storage is full or blocked. Export it to keep it.";
    });
  }

  private async deleteListed(): Promise<string> {
    await this.library.remove(this.listed);
    return `Deleted ${countOf(this.listed.length, "game")}.`;
  }

  /** One press removes one game, so it can be taken back. */
  private showUndo(undo: Change): void {
    focusBody(this.dialog);
    showNotice(GONE, { actions: { Undo: () => this.change(undo) } });
  }
}
