// A table put together as release 1 (see docs/formats.md) did it, from the exports that it had.

import { keepPastGame } from "../../src/games/past-game";
import { BrowserStore } from "../../src/platform/storage";
import { openSavedGames, SAVED_GAMES } from "../../src/storage/saved-games";
import { openSettingsStore, SETTINGS } from "../../src/storage/settings";
import { openSlot } from "../../src/storage/store";
import { Table } from "../../src/table";
import { fakeStorage } from "./table";

let ids = 0;

export function openRelease1Table(local = fakeStorage()) {
  const newId = () => `old${++ids}`;
  const [store, tabStore] = [local, fakeStorage()].map((area) => new BrowserStore(() => area));
  const table = new Table({
    newId,
    savedGames: openSavedGames(
      openSlot(store, SAVED_GAMES, () => {}),
      tabStore,
      newId(),
    ),
    settingsStore: openSettingsStore(openSlot(store, SETTINGS, () => {})),
    keepFinished: (match) => keepPastGame(store, { ...match, finishedAt: new Date().toJSON() }),
  });
  return { table, local };
}
