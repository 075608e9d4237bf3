// Opens a review from the button after a win, from a notice of an unseen win, or from a link.

import { t } from "../../i18n/board";
import { byId } from "../../lib/dom";
import { winnerOf, type Match } from "../../match/match";
import { nameOf } from "../../match/names";
import { readFinishedGame } from "../../storage/finished-games";
import { onDialogButton } from "../../views/dialog";
import { LateModule } from "../../views/late-loading";
import { onLink } from "../../views/links";
import { offerAction } from "../../views/notice";
import type { Context } from "../context";

const UNSEEN_WIN_KEY = "unseen-win";

const review = new LateModule(() => import("./review"));

export function connectReview(context: Context): void {
  const { table } = context;
  onDialogButton(byId("review"), () => {
    if (table.wonMatch) openReview(context, table.wonMatch);
  });
  watchForUnseenWin(context);
  onLink("game", (fragment) =>
    review.use(({ reviewDialog }) => reviewDialog(context).openShared(fragment)),
  );
}

/** Opens a game's review. Given `onDelete`, the review offers to delete the game. */
export function openReview(context: Context, match: Match, onDelete?: () => void): void {
  void review.open(({ reviewDialog }) => reviewDialog(context).open(match, { onDelete }));
}

/** Tells of a win that was never shown, because of a reload or New Game in mid-tumble. */
function watchForUnseenWin(context: Context): void {
  const { table, scenes } = context;
  const { tabStore } = context.data;
  let unseenId = tabStore.read(UNSEEN_WIN_KEY) ?? undefined;

  scenes.subscribe(({ phase }) => {
    const id = phase === "over" ? undefined : table.wonMatch?.id;
    if (id) tabStore.write(UNSEEN_WIN_KEY, id);
    else if (unseenId) tabStore.remove(UNSEEN_WIN_KEY);
    if (unseenId && unseenId !== table.wonMatch?.id) tellOfWin(context, unseenId);
    unseenId = id;
  });
}

function tellOfWin(context: Context, id: string): void {
  const won = readFinishedGame(context.data.store, id);
  if (!won) return;
  const winner = nameOf(won.players, winnerOf(won.game));
  offerAction(t("unseen-win", { winner }), t("review"), () => openReview(context, won));
}
