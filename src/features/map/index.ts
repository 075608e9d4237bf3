// The strategy map. It has no button of its own: the coach and the review lead to it.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";

export function attachMap(app: App): void {
  const map = partOf(app, () => import("./map"));
  app.offers.openMap = (match) => map.use((open) => open(match));
}
