import type { App } from "../../kit/app";

export function attachConfetti({ lazy, scenes }: Pick<App, "lazy" | "scenes">): void {
  const confetti = lazy(() => import("./confetti"));
  scenes.subscribe(({ cue, hasMotion }) => {
    if (cue === "won" && hasMotion) confetti.whenLoaded((celebrate) => celebrate());
  });
}
