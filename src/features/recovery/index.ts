// Keeps the player's game safe: from other tabs, from storage that fails, and through updates.

import { t } from "../../i18n/board";
import { runningVersion, workOffline } from "../../lib/offline";
import { timer } from "../../lib/timer";
import { isTooLong, MAX_MOVES } from "../../match/match";
import { isFinishedGameKey } from "../../storage/finished-games";
import { watchKeys } from "../../storage/other-tabs";
import { askToPersist } from "../../storage/stored-data";
import { isTypingOrChoosing } from "../../views/focus";
import { wantedLanguage } from "../../views/language";
import { setRecovery } from "../../views/late-loading";
import { showNotice, withdrawNotice } from "../../views/notice";
import { SaveWarning } from "../../views/save-warning";
import type { Context } from "../context";
import { exportAllGames } from "../games";
import { Updater } from "./updater";

/** Returns the function that saves the game for a reload, and says whether reloading is safe. */
export function connectRecovery(context: Context): () => boolean {
  const { table, data } = context;
  const warning = new SaveWarning(data, {
    otherReason: () => (isTooLong(table.game) ? t("game-too-long", { limit: MAX_MOVES }) : null),
    onExport: () => exportAllGames(context),
  });
  warning.start();
  table.subscribe(() => warning.update());
  table.subscribe((change) => {
    const hasTurnEnded = change === "move" && table.game.turnTotal === 0;
    if (hasTurnEnded) askToPersist();
  });
  followOtherTabs(context);
  const updater = connectUpdates(context);
  return () => updater.saveReloadNote();
}

function followOtherTabs({ table, data }: Context): void {
  let takenId: string | null = null;

  function catchUp(): void {
    const { id } = table.match;
    table.syncWithStorage();
    data.settings.notifySubscribers();
    if (table.match.id === id) return;
    takenId = id;
    showNotice(t("game-in-other-tab"));
  }

  // Finished games can come by the thousand, and none changes the board.
  watchKeys(catchUp, (key) => !isFinishedGameKey(key));
  table.subscribe(() => {
    if (table.match.id === takenId) withdrawNotice(t("game-in-other-tab"));
  });
}

function connectUpdates(context: Context): Updater {
  const updater = new Updater(context, {
    updates: workOffline(wantedLanguage(context.data.settings.current())),
    version: runningVersion(),
    reload: () => location.reload(),
    say: showNotice,
    isBusy: isTypingOrChoosing,
    timer,
  });
  setRecovery({ update: () => updater.updateNow(), reload: () => updater.reloadIfReachable() });
  updater.start();
  return updater;
}
