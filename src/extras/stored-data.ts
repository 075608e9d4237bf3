// Opens what the browser has stored, and tells the player, once, when that goes wrong.

import { keepPastGame } from "../games/past-game";
import type { Problem } from "../parsing";
import { newId } from "../platform/random";
import { openLocalStore, openTabStore, type SaveFailure } from "../platform/storage";
import type { Match } from "../record";
import { openSavedGames, SAVED_GAMES, type SavedGames } from "../storage/saved-games";
import { openSettingsStore, SETTINGS, type SettingsStore } from "../storage/settings";
import { openSlot, type Store } from "../storage/store";
import { showNotice } from "../views/notice";

export interface StoredData {
  readonly store: Store;
  readonly savedGames: SavedGames;
  readonly settingsStore: SettingsStore;
  keepFinished(match: Match): void;
}

export function openStoredData(exportGames: () => void): StoredData {
  let hasWarned = false;
  const store = openLocalStore((cause) => {
    if (!hasWarned) warnUnsaved(cause, exportGames);
    hasWarned = true;
  });
  const saves = openSlot(store, SAVED_GAMES, (problem) => warnUnreadable("game", problem));
  const settings = openSlot(store, SETTINGS, (problem) => warnUnreadable("settings", problem));
  return {
    store,
    savedGames: openSavedGames(saves, openTabStore(), newId()),
    settingsStore: openSettingsStore(settings),
    keepFinished: (match) =>
      keepPastGame(store, { ...match, finishedAt: new Date().toISOString() }),
  };
}

function warnUnsaved(cause: SaveFailure, exportGames: () => void): void {
  const message = `Pig can't save, because this browser's storage is ${cause}. You can still play.`;
  if (cause === "blocked") showNotice(message);
  else showNotice(`${message} Export your games to keep them.`, { Export: exportGames });
}

function warnUnreadable(what: string, problem: Problem): void {
  const cause = problem === "newer" ? "is from a newer version of Pig" : "is damaged";
  showNotice(`Your saved ${what} couldn't be opened: the data ${cause}. It has been kept aside.`);
}
