// The daily game: the same dice for everyone, and one try.

import type { App } from "../../kit/app";
import { onLink, partOf } from "../../kit/part";

export function attachDaily(app: App): void {
  const { table } = app;
  const daily = partOf(app, () => import("./daily"));

  app.ways.push({
    id: "daily",
    title: "The daily game",
    line: "Everyone gets today’s dice, and one try.",
    kind: "perfect",
    start: () => daily.use((started) => started.play()),
    rematchFor: ({ daily: day }) =>
      day && { label: "Again", start: () => daily.use((started) => started.play(day.date)) },
  });
  onLink("#d", (fragment) => daily.use((started) => started.accept(fragment)));
  app.scenes.subscribe(() => table.match.daily && daily.load());
}
