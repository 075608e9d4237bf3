import type { App } from "../../kit/app";
import { playCue } from "../../platform/sound";

export function start({ scenes, settingsStore }: App): void {
  scenes.subscribe(({ cue }) => {
    if (cue && settingsStore.current().sound) playCue(cue);
  });
}
