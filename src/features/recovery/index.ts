// Keeps the player's game safe: from other tabs, from storage that fails, and through updates.

import { runningVersion, workOffline } from "../../lib/offline";
import { timer } from "../../lib/timer";
import { isTooLong, MAX_MOVES_TEXT } from "../../match/match";
import { isFinishedGameKey } from "../../storage/finished-games";
import { watchKeys } from "../../storage/other-tabs";
import { askToPersist } from "../../storage/store";
import { isTypingOrChoosing } from "../../views/focus";
import { recoverBy } from "../../views/late-loading";
import { showNotice, withdrawNotice } from "../../views/notice";
import { connectSaveWarning } from "../../views/save-warning";
import type { Context } from "../context";
import { exportAllGames } from "../games";
import { Updater } from "./updater";

const TAKEN = "Your game has moved to another tab.";
const TOO_LONG = `This game has passed ${MAX_MOVES_TEXT} moves, so the rest of it won't be saved.`;

export function connectRecovery(context: Context): void {
  const { table, data } = context;
  const drawWarning = connectSaveWarning(data, {
    otherReason: () => (isTooLong(table.game) ? TOO_LONG : null),
    onExport: () => exportAllGames(context),
  });
  table.subscribe(drawWarning);
  table.subscribe((change) => {
    const hasTurnEnded = change === "move" && table.game.turnTotal === 0;
    if (hasTurnEnded) askToPersist();
  });
  followOtherTabs(context);
  connectUpdates(context);
}

function followOtherTabs({ table, data }: Context): void {
  let takenId: string | null = null;

  function catchUp(): void {
    const { id } = table.match;
    table.refresh();
    data.settings.followOtherTabs();
    if (table.match.id === id) return;
    takenId = id;
    showNotice(TAKEN);
  }

  // Finished games can come by the thousand, and none changes the board.
  watchKeys(catchUp, (key) => !isFinishedGameKey(key));
  table.subscribe(() => {
    if (table.match.id === takenId) withdrawNotice(TAKEN);
  });
}

function connectUpdates(context: Context): void {
  const updater = new Updater(context, {
    updates: workOffline(),
    version: runningVersion(),
    reload: () => location.reload(),
    say: showNotice,
    isBusy: isTypingOrChoosing,
    timer,
  });
  recoverBy({ update: () => updater.updateNow(), reload: () => updater.reloadIfReachable() });
  updater.start();
}
