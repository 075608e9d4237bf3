// A game with a friend who is somewhere else. Each turn travels in a link.

import type { App } from "../../kit/app";
import { onLink, partOf } from "../../kit/part";

/** The id of a game that was won here, until its result has been sent. */
export const UNSENT_KEY = "unsent-result";

export function attachByLink(app: App): void {
  const byLink = partOf(app, () => import("./by-link"));

  app.ways.push({
    id: "play-by-link",
    title: "A friend, by link",
    line: "Send each turn in any chat.",
    kind: "human",
    start: () => byLink.use((started) => started.begin()),
    rematchFor: ({ remote }) =>
      remote === undefined
        ? undefined
        : { label: "Rematch", start: () => byLink.use((started) => started.rematch()) },
  });
  if (app.store.read(UNSENT_KEY)) byLink.load();
  onLink("#t", (fragment) => byLink.use((started) => started.open(fragment)));
  app.scenes.subscribe(({ remote }) => remote !== undefined && byLink.load());
}
