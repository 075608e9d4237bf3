// Follows what other tabs store, and tells the player when saving goes wrong.

import type { App } from "../../kit/app";
import { watchKey, type SaveFailure } from "../../platform/storage";
import { SAVED_GAMES } from "../../storage/saved-games";
import { showNotice } from "../../views/notice";

export function attachSaving({ store, table, offers, unreadable }: App): void {
  let hasWarned = false;
  store.subscribe((cause) => {
    if (cause && !hasWarned) warnUnsaved(cause, offers.exportGames);
    hasWarned ||= Boolean(cause);
  });
  unreadable.add((report) => {
    const [what, problem] = report.split(" ");
    const cause = problem === "newer" ? "is from a newer version of Pig" : "is damaged";
    showNotice(`Your saved ${what} couldn't be opened: the data ${cause}. It has been kept aside.`);
  });
  watchKey(SAVED_GAMES.key, () => table.followOtherTabs());
}

function warnUnsaved(cause: SaveFailure, exportGames?: () => void): void {
  const message = `Pig can't save, because this browser's storage is ${cause}. You can still play.`;
  if (cause === "blocked" || !exportGames) showNotice(message);
  else showNotice(`${message} Export your games to keep them.`, { Export: exportGames });
}
