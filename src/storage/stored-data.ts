// Opens everything that the page keeps between visits.

import { keepPastGame } from "../games/past-game";
import type { Problem } from "../parsing";
import type { Match } from "../record";
import { Reports } from "../subscribers";
import { openSavedGames, SAVED_GAMES, type SavedGames } from "./saved-games";
import { openSettingsStore, SETTINGS, type SettingsStore } from "./settings";
import { openSlot, type Store } from "./store";

export interface StorageParts {
  readonly store: Store;
  /** This tab's alone. It outlasts a reload. */
  readonly tabStore: Store;
  readonly newId: () => string;
  readonly now: () => Date;
}

export interface StoredData extends StorageParts {
  readonly savedGames: SavedGames;
  readonly settingsStore: SettingsStore;
  /** Stored data that could not be read. Some is found before any feature is there to say so. */
  readonly unreadable: Reports<`${"game" | "settings"} ${Problem}`>;
  keepFinished(match: Match): void;
}

export function openStoredData(parts: StorageParts): StoredData {
  const { store, tabStore, newId, now } = parts;
  const unreadable: StoredData["unreadable"] = new Reports();
  const saves = openSlot(store, SAVED_GAMES, (problem) => unreadable.tell(`game ${problem}`));
  const settings = openSlot(store, SETTINGS, (problem) => unreadable.tell(`settings ${problem}`));
  return {
    ...parts,
    unreadable,
    savedGames: openSavedGames(saves, tabStore, newId()),
    settingsStore: openSettingsStore(settings),
    keepFinished: (match) => keepPastGame(store, { ...match, finishedAt: now().toISOString() }),
  };
}
