import { playCue } from "../platform/sound";
import type { SettingsStore } from "../storage/settings";
import type { View } from "../views/scene";

export function createSounds(settingsStore: SettingsStore): View {
  return ({ cue }) => {
    if (cue && settingsStore.current().sound) playCue(cue);
  };
}
