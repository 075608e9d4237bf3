// Games: the unfinished ones, the finished ones with their standings, and export and import.

import { byId } from "../../lib/dom";
import { onDialogButton } from "../../views/dialog";
import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";

const games = new LateModule(() => import("./games"));

export function connectGames(context: Context): void {
  onDialogButton(byId("games"), () => games.open(({ gamesDialog }) => gamesDialog(context).open()));
}

export function exportAllGames(context: Context): void {
  void games.use(({ gamesDialog }) => gamesDialog(context).export());
}
