// Opens everything that the page keeps between visits.

import { dateFinish, keepPastGame, LATEST_FINISH } from "../games/past-game";
import type { Problem } from "../parsing";
import { isTooLong, type Match } from "../record";
import { Reports } from "../subscribers";
import { openSettingsStore, SETTINGS, type SettingsStore } from "./settings";
import { openSlot, type Format, type Slot, type StorageParts } from "./store";
import { UnfinishedGames } from "./unfinished-games";

export interface StoredData extends StorageParts {
  readonly savedGames: UnfinishedGames;
  readonly settingsStore: SettingsStore;
  /** Why some stored data could not be read. That may be found before any feature listens. */
  readonly unreadable: Reports<Problem>;
  /** Opens a feature's own stored value. */
  readonly slotFor: <Value>(format: Format<Value>) => Slot<Value>;
  keepFinished(match: Match): void;
}

export function openStoredData(parts: StorageParts): StoredData {
  const { store, now } = parts;
  const unreadable = new Reports<Problem>();
  const report = (problem: Problem): void => unreadable.tell(problem);
  const slotFor: StoredData["slotFor"] = (format) => openSlot(store, format, report);
  // Reading it moves it aside if it is damaged, before it can misdate a game.
  slotFor(LATEST_FINISH).read();

  return {
    ...parts,
    unreadable,
    slotFor,
    savedGames: new UnfinishedGames(parts, report),
    settingsStore: openSettingsStore(slotFor(SETTINGS)),
    keepFinished(match) {
      if (!isTooLong(match.game)) keepPastGame(store, dateFinish(store, match, now()));
    },
  };
}
