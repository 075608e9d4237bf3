import type { App } from "../../kit/app";
import { playCue } from "../../platform/sound";

export function start({ scenes, settingsStore }: Pick<App, "scenes" | "settingsStore">): void {
  scenes.subscribe(({ cue, game, turns }) => {
    // A turn that has just ended has no turn total, so its own points stand in.
    const points = cue === "tumble" ? game.turnTotal : turns.at(-1)?.points;
    if (cue && settingsStore.current().sound) playCue(cue, points);
  });
}
