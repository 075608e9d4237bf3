// The buttons, and the shared links, that lead to the dialogs in analysis/.

import type { Game } from "../game";
import type { Table } from "../table";
import { onOpenerPress } from "../views/dialog";
import { byId, setAttributes } from "../views/dom";
import type { View } from "../views/scene";
import type { AnalysisLoader } from "./analysis-loader";

/** Even a link cut to its first letter gets an explanation. */
const SHARED_GAME = /^#g/;

export function connectDialogOpeners(loader: AnalysisLoader, table: Table): View {
  let shown: Game = table.game;

  onOpenerPress("games", () => loader.use((analysis) => analysis.openGames()));
  // These two note the game at the press, since another may begin while the code is fetched.
  onOpenerPress("review", () => {
    const { match } = table;
    loader.use((analysis) => analysis.openReview(match));
  });
  onOpenerPress("map", () => {
    const game = shown;
    loader.use((analysis) => analysis.openMap(game));
  });

  function followLink(): void {
    if (SHARED_GAME.test(location.hash)) loader.use((analysis) => analysis.openSharedGame());
  }
  addEventListener("hashchange", followLink);
  followLink();

  return ({ game, phase }) => {
    shown = game;
    setAttributes(byId("review"), { hidden: phase !== "over" });
  };
}
