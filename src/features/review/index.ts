// The ways into a review: the button after a win, and a shared link.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { opener } from "../../kit/tools";
import type { Match } from "../../record";
import { byId, setAttributes } from "../../views/dom";

/** Even a link cut to its first letter gets an explanation. */
const SHARED_GAME = /^#g/;

export function attachReview(app: App): void {
  const review = partOf(app, () => import("./review"));
  const open = (match: Match): void => review.use((started) => started.open(match));
  const button = opener("review", "btn-accent", "Review game", () => open(app.table.match));

  function followLink(): void {
    if (SHARED_GAME.test(location.hash)) review.use((started) => started.openShared());
  }

  app.offers.openReview = open;
  byId("offer").append(button);
  app.scenes.subscribe(({ phase }) => setAttributes(button, { hidden: phase !== "over" }));
  addEventListener("hashchange", followLink);
  followLink();
}
