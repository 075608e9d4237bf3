import { BrowserStore } from "../../src/platform/storage";
import { applyMove } from "../../src/replay";
import { openStoredData } from "../../src/storage/stored-data";
import { Table } from "../../src/table";

/** Stands in for localStorage. `room` is how many characters it holds. */
export function fakeStorage(entries = {}, room = Infinity) {
  const methods = {
    room,
    makeRoom: () => (methods.room = Infinity),
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      const size = Object.values({ ...items, [key]: text }).join("").length;
      if (size > methods.room) throw new DOMException("Full", "QuotaExceededError");
      items[key] = text;
    },
  };
  const items = Object.assign(Object.create(methods), entries);
  return items;
}

let ticks = 0;

/** One page load. Share `local` for a second tab, and `session` too for a reload. */
export function openTable({ local = fakeStorage(), session = fakeStorage(), now } = {}) {
  const problems = [];
  const report = (problem) => problems.push(problem);
  const data = openStoredData({
    store: new BrowserStore(() => local, report),
    tabStore: new BrowserStore(() => session),
    newId: () => `id${++ticks}`,
    now: now ?? (() => new Date(Date.UTC(2026, 0, 1) + 1000 * ++ticks)),
  });
  data.unreadable.add(report);
  const table = new Table(data);

  return {
    ...data,
    table,
    local,
    session,
    problems,
    play(moves) {
      for (const move of moves) table.advance(applyMove(table.game, move));
    },
    newGame: () => table.begin(table.nextGame()),
  };
}

/** Seats people with these names, at a new game. */
export function seatPeople(tab, names) {
  tab.table.lineup.set(names.map((name) => ({ name, kind: "human" })));
  tab.newGame();
  return tab;
}
