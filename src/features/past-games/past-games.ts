// The past games dialog.

import { Library } from "../../games/library";
import type { PastGame } from "../../games/past-game";
import { appearancesIn, costIn, standingsOf, trendGames, trendOf } from "../../games/standings";
import type { Standing } from "../../games/standings";
import { mapInSlices } from "../../platform/slices";
import type { Match } from "../../record";
import type { Solution } from "../../strategy/turn";
import { byId, setContent } from "../../views/dom";
import type { App } from "../../kit/app";
import { addSheet, focusBody } from "../../kit/sheet";
import { connectDialogSolver, type WhenSolved } from "../../kit/solver";
import { drawUnfinished } from "./unfinished-list";
import markup from "./past-games.html?raw";
import styles from "./past-games.scss?inline";
import { exportGames, importGames } from "./transfer";
import { drawGameList } from "./game-list";
import { confirmDeletion, drawCount, drawWarnings } from "./summary";
import { PAGE_SIZES } from "../../kit/rows";
import { drawStandings, drawTrend } from "./standings-list";
import { countOf } from "../../kit/words";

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
  private readonly openReview = (match: Match): void => this.app.offers.openReview?.(match);
  private listed: readonly PastGame[] = [];
  /** Reading and changing the library take a while, so each job waits for the one before. */
  private queue = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly library: Library,
  ) {
    this.whenSolved = connectDialogSolver(app, this.dialog, byId("games-solver"));
    confirmDeletion(() => this.change(() => this.deleteListed()));
    onFileChosen(byId("import"), (file) => this.change(() => importGames(library, file)));
    byId("export").addEventListener("click", () => this.export());
  }

  open(): void {
    for (const id of ["game-count", "import-result"]) setContent(byId(id), "");
    for (const id of ["games-content", "no-games", "confirm-delete"]) byId(id).hidden = true;
    this.drawUnfinished();
    this.dialog.showModal();
    this.enqueue(() => this.draw());
  }

  export(): void {
    this.enqueue(() => exportGames(this.library));
  }

  private drawUnfinished(): void {
    const { table, savedGames } = this.app;
    drawUnfinished(savedGames.list(), {
      onResume: (match) => {
        this.dialog.close();
        table.resume(match);
      },
      onDiscard: ({ id }) => {
        if (id === table.match.id) table.begin(table.nextGame());
        savedGames.discard(id);
        table.followOtherTabs();
        this.drawUnfinished();
        focusBody(this.dialog);
      },
    });
  }

  private enqueue(job: () => Promise<void>): void {
    this.queue = this.queue.then(job).catch(reportError);
  }

  /** Runs a change, shows the games as they then are, and only then says how it went. */
  private change(work: () => Promise<string>): void {
    setContent(byId("import-result"), "");
    this.enqueue(async () => {
      const result = await work();
      await this.draw();
      setContent(byId("import-result"), result);
    });
  }

  private async deleteListed(): Promise<string> {
    await this.library.remove(this.listed);
    return `Deleted ${countOf(this.listed.length, "game")}.`;
  }

  /** The count and the newest games show at once. The rest waits for a replay of every game. */
  private async draw(): Promise<void> {
    const { count, newest } = await this.library.glance(PAGE_SIZES.first);
    drawGameList(newest, this.openReview);
    drawStandings([]);
    drawCount(count);

    const listing = await this.library.list();
    const { games } = listing;
    this.listed = games;
    drawGameList(games, this.openReview);
    drawCount(games.length);
    drawWarnings(listing, this.library.hasUnsaved());

    const appearances = await mapInSlices(games, appearancesIn);
    drawStandings(standingsOf(appearances.flat()), (shown) => this.requestTrends(shown));
  }

  private requestTrends(shown: readonly Standing[]): void {
    const targets = shown.flatMap(trendGames).map(({ game }) => game.target);
    if (!this.dialog.open || targets.length === 0) return;
    this.whenSolved(Math.max(...targets), (solution) => void drawTrends(solution, shown));
  }
}

function onFileChosen(input: HTMLInputElement, take: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.item(0);
    if (file) take(file);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  });
}

async function drawTrends(solution: Solution, standings: readonly Standing[]): Promise<void> {
  for (const standing of standings) {
    const costs = await mapInSlices(trendGames(standing), (game) => costIn(solution, game));
    if (costs.length > 0) drawTrend(standing, trendOf(costs));
  }
}
