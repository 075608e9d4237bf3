// "Try it again": a player's own worst positions. The review and Games lead to it.

import type { App } from "../../kit/app";

export function attachSecondTry({ lazy, services }: Pick<App, "lazy" | "services">): void {
  const quiz = lazy(() => import("./quiz"));
  services.tryAgain = (seats) => quiz.onPress((open) => open(seats));
}
