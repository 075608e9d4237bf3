// Opens everything that a page keeps between visits.

import { once } from "../lib/once";
import { newId } from "../lib/random";
import { ReplayingSubscribers } from "../lib/subscribers";
import { isTooLong, type Match } from "../match/match";
import { addToEveningIndex, dropEveningIndex } from "./evening-games";
import {
  hasFinishedGame,
  LATEST_FINISH,
  removeFinishedGame,
  saveFinishedGame,
  stampFinishTime,
} from "./finished-games";
import type { Format, Problem } from "./format";
import { SETTINGS, SettingsStore } from "./settings";
import { Store, type StorageParts } from "./store";
import { StoredValue } from "./stored-value";
import { UnfinishedGames } from "./unfinished-games";

export interface StoredData extends StorageParts {
  readonly unfinishedGames: UnfinishedGames;
  readonly settings: SettingsStore;
  /** Reports data that could not be read, even to a listener that is added afterwards. */
  readonly unreadable: ReplayingSubscribers<Problem>;
  /** Opens any other stored value, such as the progress in Practise. */
  readonly storedValue: <Value>(format: Format<Value>) => StoredValue<Value>;
  saveFinished(match: Match): void;
  discardFinished(id: string): void;
  hasEverFinished(): boolean;
}

export function openBrowserData(): StoredData {
  const store = new Store(() => localStorage);
  const tabStore = new Store(() => sessionStorage);
  return openStoredData({ store, tabStore, newId, now: () => new Date() });
}

/** Asks the browser to keep this site's data, except Firefox, which would ask the player. */
export const askToPersist = once((): void => {
  if (navigator.userAgent.includes("Firefox/")) return;
  // Plain http has no such service.
  navigator.storage?.persist?.().catch(() => {});
});

export function openStoredData(parts: StorageParts): StoredData {
  const { store } = parts;
  const unreadable = new ReplayingSubscribers<Problem>();
  const report = (problem: Problem): void => unreadable.tell(problem);
  const storedValue: StoredData["storedValue"] = (format) => new StoredValue(store, format, report);
  const unfinishedGames = new UnfinishedGames(parts, report);
  // Read now, so that a damaged time is moved aside before it can misdate a game.
  const latestFinish = storedValue(LATEST_FINISH);
  latestFinish.read();

  return {
    ...parts,
    unreadable,
    storedValue,
    unfinishedGames,
    settings: new SettingsStore(storedValue(SETTINGS)),
    discardFinished(id) {
      removeFinishedGame(store, id);
      dropEveningIndex(store);
    },
    hasEverFinished: () => latestFinish.read() !== null,
    saveFinished(match) {
      addFinishedGame(parts, match);
      unfinishedGames.discardOnceFinished(match.id);
    },
  };
}

function addFinishedGame({ store, now }: StorageParts, match: Match): void {
  if (isTooLong(match.game) || hasFinishedGame(store, match.id)) return;
  saveFinishedGame(store, stampFinishTime(store, match, now()));
  addToEveningIndex(store, match.id);
}
