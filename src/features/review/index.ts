// The ways into a review: the button after a win, a win that a reload hid, and a shared link.

import { readKeptGame, winnerOf } from "../../games/past-game";
import type { App } from "../../kit/app";
import { onLink, partOf } from "../../kit/part";
import { opener } from "../../kit/tools";
import { displayNames } from "../../players";
import type { Match } from "../../record";
import { byId, setAttributes } from "../../views/dom";
import { showNotice } from "../../views/notice";

const UNSEEN_WIN_KEY = "unseen-win";

export function attachReview(app: App): void {
  const { table, scenes, offers } = app;
  const review = partOf(app, () => import("./review"));
  const open = (match: Match): void => review.use((started) => started.open(match));
  const button = opener("review", "btn-plain", "Review", () => table.won && open(table.won));

  offers.openReview = open;
  byId("offer").append(button);
  scenes.subscribe(({ phase }) => setAttributes(button, { hidden: phase !== "over" }));
  reportUnseenWin(app, open);
  onLink("#g", (fragment) => review.use((started) => started.openShared(fragment)));
}

/** A game is won before its die lands, so a reload in between would leave no sign of it. */
function reportUnseenWin(
  { table, scenes, store, tabStore }: App,
  open: (won: Match) => void,
): void {
  const won = readKeptGame(store, tabStore.read(UNSEEN_WIN_KEY) ?? "");
  if (won) {
    const winner = displayNames(won.players)[winnerOf(won.game)];
    showNotice(`${winner} won the last game.`, { Review: () => open(won) });
  }

  scenes.subscribe(({ phase }) => {
    if (table.won && phase !== "over") tabStore.write(UNSEEN_WIN_KEY, table.won.id);
    else tabStore.remove(UNSEEN_WIN_KEY);
  });
}
