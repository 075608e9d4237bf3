// "Try it again": a player's own worst positions. The review and Games lead to it.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";

export function attachSecondTry(app: App): void {
  const quiz = partOf(app, () => import("./quiz"));
  app.offers.tryAgain = (seats) => quiz.use((open) => open(seats));
}
