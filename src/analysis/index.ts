// Everything that needs the solver or the past games. It is one download, fetched when first
// wanted, so that a failed fetch has only one thing to try again.

import type { Choice, Game } from "../game";
import { Library } from "../games/library";
import { mapInSlices } from "../platform/slices";
import { solveInWorker } from "../platform/solver-worker";
import type { Match } from "../record";
import type { Store } from "../storage/store";
import { bestChoice } from "../strategy/chances";
import { positionOf } from "../strategy/position";
import { Solutions, type Client } from "../strategy/solutions";
import type { Scene } from "../views/scene";
import dialogs from "./dialogs.html?raw";
import { GamesDialog } from "./games";
import { connectReview } from "./review";
import { connectSolvedDialog } from "./solved-dialog";
import styles from "./styles/main.scss?inline";
import { drawCoach } from "./views/coach";
import { createMap } from "./views/map";

export interface Analysis {
  /** The board's own line to the solver. */
  readonly board: Client;
  /** Null until the game's target is solved. */
  perfectChoice(game: Game): Choice | null;
  drawCoach(scene: Scene): void;
  openMap(game: Game): void;
  openReview(match: Match): void;
  openSharedGame(): void;
  openGames(): void;
  exportGames(): void;
}

export function startAnalysis(store: Store, refreshBoard: () => void): Analysis {
  addDialogs();
  const solutions = new Solutions(solveInWorker);
  const board = solutions.connect(refreshBoard);
  const mapDialog = connectSolvedDialog("map", solutions);
  const drawMap = createMap();
  const review = connectReview(solutions, openMap);
  const games = new GamesDialog(new Library(store, mapInSlices), solutions, review.open);

  function openMap(game: Game): void {
    mapDialog(game.target, (solution) => drawMap(solution, game));
  }

  function perfectChoice(game: Game): Choice | null {
    const { solution } = board.state();
    return solution ? bestChoice(solution, positionOf(game)) : null;
  }

  return {
    board,
    perfectChoice,
    drawCoach: (scene) => drawCoach(scene, board.state().solution),
    openMap,
    openReview: review.open,
    openSharedGame: review.openShared,
    openGames: () => games.open(),
    exportGames: () => games.export(),
  };
}

function addDialogs(): void {
  // Unlike a style element, a constructed sheet needs no exception in the security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.body.insertAdjacentHTML("beforeend", dialogs);
}
