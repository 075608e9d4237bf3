// Brings in a new version: between games, or at once if a part of this one has gone.

import type { App } from "../../kit/app";
import { runningVersion, workOffline } from "../../platform/offline";
import { timer } from "../../platform/timer";
import { isTypingOrChoosing } from "../../views/dom";
import { showNotice } from "../../views/notice";
import { Updater, type UpdaterNeeds } from "./updater";

export function attachUpdates(app: UpdaterNeeds & Pick<App, "services">): void {
  const updater = new Updater(app, {
    updates: workOffline(),
    version: runningVersion(),
    reload: () => location.reload(),
    say: showNotice,
    isBusy: isTypingOrChoosing,
    timer,
  });

  app.services.update = () => updater.updateNow();
  app.services.reload = () => updater.reloadIfReachable();
  updater.start();
}
