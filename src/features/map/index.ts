// The strategy map. It has no button of its own: the coach and the review lead to it.

import type { App } from "../../kit/app";

export function attachMap({ lazy, services }: Pick<App, "lazy" | "services">): void {
  const map = lazy(() => import("./map"));
  services.openMap = (match) => map.onPress((open) => open(match));
}
