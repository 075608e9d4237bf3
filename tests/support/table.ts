import { keepPastGame } from "../../src/games/past-game";
import { BrowserStore } from "../../src/platform/storage";
import { openSavedGames, SAVED_GAMES } from "../../src/storage/saved-games";
import { openSettingsStore, SETTINGS } from "../../src/storage/settings";
import { openSlot } from "../../src/storage/store";
import { Table } from "../../src/table";

/** Stands in for localStorage. `room` is how many characters it holds. */
export function fakeStorage(entries = {}, room = Infinity) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      const size = Object.values({ ...items, [key]: text }).join("").length;
      if (size > room) throw new DOMException("Full", "QuotaExceededError");
      items[key] = text;
    },
  };
  const items = Object.assign(Object.create(methods), entries);
  return items;
}

let ids = 0;

/** One page load. Share `local` for a second tab, and `session` too for a reload. */
export function openTable({ local = fakeStorage(), session = fakeStorage() } = {}) {
  const newId = () => `id${++ids}`;
  const problems = [];
  const report = (problem) => problems.push(problem);
  const store = new BrowserStore(() => local, report);
  const savedGames = openSavedGames(
    openSlot(store, SAVED_GAMES, report),
    new BrowserStore(() => session),
    newId(),
  );
  const settingsStore = openSettingsStore(openSlot(store, SETTINGS, report));
  const keepFinished = (match) =>
    keepPastGame(store, { ...match, finishedAt: new Date().toISOString() });
  const table = new Table({ newId, savedGames, settingsStore, keepFinished });
  return { table, local, session, problems, settingsStore, store };
}
