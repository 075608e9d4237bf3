// The past games dialog.

import type { Library, Shelf } from "../games/library";
import { appearancesIn, costIn, standingsOf, trendGames, trendOf } from "../games/standings";
import type { Standing } from "../games/standings";
import { mapInSlices } from "../platform/slices";
import type { Match } from "../record";
import type { Solutions } from "../strategy/solutions";
import type { Solution } from "../strategy/turn";
import { byId, setContent } from "../views/dom";
import { connectSolver } from "./solved-dialog";
import { exportGames, importGames } from "./transfer";
import { confirmDeletion } from "./views/confirm-deletion";
import { drawGameList } from "./views/game-list";
import { drawStandings, drawTrend } from "./views/standings";
import { countOf } from "./views/words";

/** Returns the function that opens the dialog. */
export function connectGames(
  library: Library,
  solutions: Solutions,
  openReview: (match: Match) => void,
): () => void {
  const dialog = byId<HTMLDialogElement>("games-dialog");
  const whenSolved = connectSolver("games", solutions);
  let shelf: Shelf = { games: [], unreadable: 0 };
  /** Reading and changing the library take a while, so they wait their turn. */
  let queue = Promise.resolve();

  /** Runs a change, shows the games as they then are, and only then says how it went. */
  function change(work: () => Promise<string>): void {
    setContent(byId("import-result"), "");
    queue = queue.then(async () => {
      const result = await work();
      await refresh();
      setContent(byId("import-result"), result);
    });
  }

  async function refresh(): Promise<void> {
    shelf = await library.list();
    const appearances = await mapInSlices(shelf.games, appearancesIn);
    drawStandings(standingsOf(appearances.flat()), requestTrends);
    drawGameList(shelf.games, openReview);
    drawSummary(shelf, library.hasUnsaved());
  }

  function requestTrends(shown: readonly Standing[]): void {
    const targets = shown.flatMap(trendGames).map(({ game }) => game.target);
    if (!dialog.open || targets.length === 0) return;
    whenSolved(Math.max(...targets), (solution) => void drawTrends(solution, shown));
  }

  async function deleteAll(): Promise<string> {
    await library.remove(shelf.games);
    return `Deleted ${countOf(shelf.games.length, "game")}.`;
  }

  confirmDeletion(() => change(deleteAll));
  onFileChosen(byId("import"), (file) => change(() => importGames(library, file)));
  byId("export").addEventListener("click", () => void exportGames(library));

  return () => {
    setContent(byId("game-count"), "");
    for (const id of ["games-content", "no-games", "confirm-delete"]) byId(id).hidden = true;
    dialog.showModal();
    change(async () => "");
  };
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

function drawSummary({ games, unreadable }: Shelf, hasUnsaved: boolean): void {
  const warnings = [
    hasUnsaved
      ? "Some games couldn't be saved, and will go when this page closes. Export them now."
      : "",
    unreadable > 0
      ? `${countOf(unreadable, "stored game")} couldn't be read. The data has been kept aside.`
      : "",
  ];
  setContent(byId("games-warning"), warnings.join(" ").trim());
  setContent(byId("game-count"), String(games.length));
  byId("games-content").hidden = games.length === 0;
  byId("no-games").hidden = games.length > 0;
  byId<HTMLButtonElement>("delete").disabled = games.length === 0;
}
