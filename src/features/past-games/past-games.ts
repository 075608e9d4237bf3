// The Games dialog: unfinished games, the standings, the finished games, and export and import.

import { TARGETS } from "../../game";
import { facesIn } from "../../games/faces";
import { Library } from "../../games/library";
import { noteFinish, type PastGame } from "../../games/past-game";
import {
  accuracyIn,
  appearancesIn,
  comparableGames,
  standingsOf,
  type Standing,
} from "../../games/standings";
import type { App } from "../../kit/app";
import { PAGE_SIZES } from "../../kit/rows";
import { addSheet, focusBody } from "../../kit/sheet";
import { connectDialogSolver, type WhenSolved } from "../../kit/solver";
import { countOf } from "../../kit/words";
import { mapInSlices } from "../../platform/slices";
import type { Solution } from "../../strategy/turn";
import { byId, setContent } from "../../views/dom";
import { showNotice, withdrawNotice } from "../../views/notice";
import { drawFaces } from "./face-table";
import { drawGameList } from "./game-list";
import markup from "./past-games.html?raw";
import styles from "./past-games.scss?inline";
import { drawProgress, drawStandings } from "./standings-list";
import { confirmDeletion, drawCount, drawWarnings, onFileChosen } from "./summary";
import { exportGames, importGames } from "./transfer";
import { connectUnfinished } from "./unfinished";

const GONE = "That game is gone.";

export function start(app: App): GamesDialog {
  return new GamesDialog(app, new Library(app.store, mapInSlices));
}

class GamesDialog {
  private readonly dialog = addSheet({
    name: "games",
    title: "Games",
    markup,
    styles,
    isWide: true,
  });
  private readonly whenSolved: WhenSolved;
  private readonly drawUnfinished: () => void;
  private listed: readonly PastGame[] = [];
  /** Reading and changing the library take a while, so each job waits for the one before. */
  private queue = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly library: Library,
  ) {
    this.whenSolved = connectDialogSolver(app, this.dialog, byId("games-solver"));
    this.drawUnfinished = connectUnfinished(app, {
      close: () => this.dialog.close(),
      offerUndo: (undo) => this.offerUndo(undo),
    });
    confirmDeletion(() => this.change(() => this.deleteListed()));
    onFileChosen((file) => this.change(() => importGames(library, file)));
    byId("export").addEventListener("click", () => this.export());
    this.dialog.addEventListener("close", () => withdrawNotice(GONE));
  }

  open(): void {
    setContent(byId("import-result"), "");
    byId("confirm-delete").hidden = true;
    this.drawUnfinished();
    this.drawList([]);
    drawStandings(null);
    drawFaces([]);
    drawCount(this.library.count());
    this.dialog.showModal();
    this.enqueue(async () => {
      this.drawList((await this.library.glance(PAGE_SIZES.first)).newest);
      await this.reload();
    });
  }

  export(): void {
    this.enqueue(() => exportGames(this.library, this.app.now()));
  }

  private enqueue(job: () => Promise<unknown>): void {
    this.queue = this.queue.then(job).then(() => {}, reportError);
  }

  /** Runs a change, shows the games as they then are, and only then says how it went. */
  private change(work: () => Promise<string | void>): void {
    setContent(byId("import-result"), "");
    this.enqueue(async () => {
      const result = await work();
      await this.reload();
      setContent(byId("import-result"), result ?? "");
    });
  }

  private async deleteListed(): Promise<string> {
    await this.library.remove(this.listed);
    return `Deleted ${countOf(this.listed.length, "game")}.`;
  }

  /** One press removes one game, so it can be taken back. */
  private offerUndo(undo: () => void): void {
    focusBody(this.dialog);
    showNotice(GONE, { Undo: undo });
  }

  private drawList(games: readonly PastGame[]): void {
    drawGameList(games, {
      onReview: (past) => this.app.offers.openReview?.(past),
      onDelete: (past) => {
        this.change(() => this.library.remove([past]));
        this.offerUndo(() => this.change(async () => void (await this.library.merge([past]))));
      },
    });
  }

  /** Every game is replayed for this, a slice at a time. */
  private async reload(): Promise<void> {
    const listing = await this.library.list();
    const { games } = listing;
    this.listed = games;
    // The next win must sort after these, even if one was imported or dated by a wrong clock.
    if (games.length > 0) noteFinish(this.app.store, games[0]);
    this.drawList(games);
    drawCount(games.length);
    drawWarnings(listing, this.library.hasUnsaved());
    await this.addUp(games);
  }

  private async addUp(games: readonly PastGame[]): Promise<void> {
    const appearances = await mapInSlices(games, appearancesIn);
    const { tryAgain } = this.app.offers;
    drawStandings({
      standings: standingsOf(appearances.flat()),
      uncounted: games.filter(({ players }, index) => appearances[index].length < players.length)
        .length,
      onPage: (shown) => this.requestProgress(shown),
      // A longer game would need a longer solve.
      onTryAgain:
        tryAgain && ((seats) => tryAgain(seats.filter(({ game }) => game.target <= TARGETS.usual))),
    });
    drawFaces(await mapInSlices(games, facesIn));
  }

  private requestProgress(shown: readonly Standing[]): void {
    if (!this.dialog.open || shown.flatMap(comparableGames).length === 0) return;
    this.whenSolved(TARGETS.usual, (solution) => void drawEachProgress(solution, shown));
  }
}

async function drawEachProgress(solution: Solution, standings: readonly Standing[]): Promise<void> {
  for (const standing of standings) {
    const accuracies = await mapInSlices(comparableGames(standing), (seat) =>
      accuracyIn(solution, seat),
    );
    if (accuracies.length > 0) drawProgress(standing, accuracies.reverse());
  }
}
