// Practise, under Ways to play, and "Try it again", to which the review and Games lead.

import type { App } from "../../kit/app";

export function attachPractice({
  lazy,
  menu,
  services,
}: Pick<App, "lazy" | "menu" | "services">): void {
  const tryAgain = lazy(() => import("./try-again"));
  menu.push(lazy(() => import("./menu-entry")));
  services.tryAgain = (request) => tryAgain.onPress((open) => open(request));
}
