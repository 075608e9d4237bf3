import type { App } from "../../kit/app";

export function attachFlyingPoints({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const flyingPoints = lazy(() => import("./flying-points"));
  scenes.subscribe(({ cue }) => cue === "tumble" && flyingPoints.load({ isQuiet: true }));
}
