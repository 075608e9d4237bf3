import { playCue } from "../platform/sound";
import type { Preferences } from "../storage/settings";
import type { View } from "../views/scene";

export function createSounds(preferences: Preferences): View {
  return ({ cue }) => {
    if (cue && preferences.current().sound) playCue(cue);
  };
}
