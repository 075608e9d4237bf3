// Brings in a new version: between games, or at once if a part of this one has gone.

import type { App } from "../../kit/app";
import { runningVersion, workOffline } from "../../platform/offline";
import { timer } from "../../platform/timer";
import { isBusyElsewhere } from "../../views/dom";
import { showNotice } from "../../views/notice";
import { Updater } from "./updater";

export function attachUpdates(app: App): void {
  const updater = new Updater(app, {
    updates: workOffline(),
    version: runningVersion(),
    reload: () => location.reload(),
    say: showNotice,
    isBusy: isBusyElsewhere,
    timer,
  });

  app.offers.update = () => updater.updateNow();
  app.offers.reload = () => updater.reloadIfReachable();
  updater.start();
}
