// The way from Ways to play to the classroom page.

import type { App } from "../../kit/app";

export function attachForAClass({ lazy, menu }: Pick<App, "lazy" | "menu">): void {
  menu.push(lazy(() => import("./menu-entry")));
}
