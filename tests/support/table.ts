import { RealDice } from "../../src/match/real-dice";
import { applyMoves } from "../../src/match/replay";
import { giveColors } from "../../src/match/seating";
import { Table } from "../../src/match/table";
import { moveOldKeys } from "../../src/storage/old-versions/keys";
import { Store } from "../../src/storage/store";
import { openStoredData } from "../../src/storage/stored-data";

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
  const store = new Store(() => local);
  store.subscribe(() => store.whyUnsaved() && report(store.whyUnsaved()));
  const data = openStoredData({
    store,
    tabStore: new Store(() => session),
    newId: () => `id${++ticks}`,
    now: now ?? (() => new Date(Date.UTC(2026, 0, 1) + 1000 * ++ticks)),
  });
  data.unreadable.add(report);
  moveOldKeys(data);
  const table = new Table(data);

  return {
    ...data,
    data,
    table,
    realDice: new RealDice(table),
    local,
    session,
    problems,
    play(moves) {
      for (const move of moves) table.recordMove(applyMoves(table.game, move));
    },
    newGame: () => table.startGame(),
  };
}

/** Seats people with these names, at a new game. */
export function seatPeople(tab, names) {
  tab.table.startGame(0, giveColors(names.map((name) => ({ name, kind: "human" }))));
  return tab;
}
