import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { allowsMotion } from "../../platform/motion";

export function attachConfetti(app: App): void {
  const confetti = partOf(app, () => import("./confetti"));

  app.scenes.subscribe(({ cue }) => {
    const celebrates = cue === "won" && allowsMotion(app.settingsStore.current());
    if (celebrates) confetti.use((celebrate) => celebrate());
  });
}
