// The ways into a review: the button after a win, a win that a reload hid, and a shared link.

import type { App } from "../../kit/app";
import { dialogButton } from "../../kit/tools";
import { onLink } from "../../kit/on-link";
import type { Match } from "../../record";
import { addTo } from "../../views/places";

const UNSEEN_WIN_KEY = "unseen-win";

type Needs = Pick<App, "lazy" | "scenes" | "services" | "tabStore" | "table">;

export function attachReview(app: Needs): void {
  const { lazy, services, table } = app;
  const review = lazy(() => import("./review"));
  const open = (match: Match): void => review.onPress((dialog) => dialog.open(match));
  const button = dialogButton({ id: "review" }, "Review", () => table.won && open(table.won));

  services.openReview = open;
  addTo("resultButtons", button, 1);
  watchForUnseenWin(app, (id) => review.whenLoaded((dialog) => dialog.tellOfWin(id)));
  onLink("game", (fragment) => review.whenLoaded((dialog) => dialog.openShared(fragment)));
}

/** A game is won before its die lands, so a reload or New Game in between would leave no sign of it. */
function watchForUnseenWin(
  { table, scenes, tabStore }: Needs,
  onMissed: (id: string) => void,
): void {
  let unseenId = tabStore.read(UNSEEN_WIN_KEY) ?? undefined;

  scenes.subscribe(({ phase }) => {
    const id = phase === "over" ? undefined : table.won?.id;
    if (id) tabStore.write(UNSEEN_WIN_KEY, id);
    else if (unseenId) tabStore.remove(UNSEEN_WIN_KEY);
    if (unseenId && unseenId !== table.won?.id) onMissed(unseenId);
    unseenId = id;
  });
}
