// Wires up the Settings button, and applies the theme, motion and sound settings.

import { openDialog } from "../../lib/back-button";
import { byId } from "../../lib/dom";
import { applyAppearance } from "../../views/appearance";
import { onDialogButton } from "../../views/dialog";
import { LateModule } from "../../views/late-loading";
import type { Scene } from "../../views/scene";
import type { Context } from "../context";

const dialog = new LateModule(() => import("./settings"));
const sound = new LateModule(() => import("../../views/sound"));

export function connectSettings({ scenes, data }: Context, prepareForReload: () => boolean): void {
  const { settings } = data;
  onDialogButton(byId("settings"), () =>
    dialog.open(({ settingsDialog }) => openDialog(settingsDialog(data, prepareForReload))),
  );
  settings.subscribe(() => applyAppearance(settings.current()));
  applyAppearance(settings.current());
  scenes.subscribe((scene) => {
    if (settings.current().sound) playSound(scene);
  });
}

/** Plays a scene's cue. Even with no cue the sounds download, in time for the first move. */
function playSound({ cue, game, turns }: Scene): void {
  // The pitch follows the turn total or, if the turn has ended, the points that it ended on.
  const points = cue === "tumble" ? game.turnTotal : turns.at(-1)?.points;
  void sound.use(({ playCue }) => {
    if (cue) playCue(cue, points);
  });
}
