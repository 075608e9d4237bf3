import { openStore } from "../../src/platform/storage";
import { openSavedGames, SAVED_GAMES } from "../../src/storage/saved-games";
import { openPreferences, SETTINGS } from "../../src/storage/settings";
import { openSlot } from "../../src/storage/store";
import { Table } from "../../src/table";

/** Stands in for localStorage. `room` is how many characters it holds. */
export function fakeStorage(entries = {}, room = Infinity) {
  const items = new Map(Object.entries(entries));
  const used = () => [...items.values()].reduce((sum, text) => sum + text.length, 0);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (used() + text.length > room) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, text);
    },
  };
}

let ids = 0;

/** One page load. Share `local` for a second tab, and `session` too for a reload. */
export function openTable({ local = fakeStorage(), session = fakeStorage() } = {}) {
  const newId = () => `id${++ids}`;
  const problems = [];
  const report = (problem) => problems.push(problem);
  const store = openStore(() => local, report);
  const savedGames = openSavedGames(
    openSlot(store, SAVED_GAMES, report),
    openStore(() => session),
    newId(),
  );
  const preferences = openPreferences(openSlot(store, SETTINGS, report));
  const table = new Table({ newId, savedGames, preferences });
  return { table, local, session, problems, preferences, store };
}
