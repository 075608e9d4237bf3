import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newGame } from "../src/game";
import { applyMove } from "../src/replay";
import { SAVED_GAMES } from "../src/storage/saved-games";
import { SETTINGS } from "../src/storage/settings";
import savedV1 from "./fixtures/saved-v1.json?raw";
import settingsV1 from "./fixtures/settings-v1.json?raw";
import { damaged } from "./support/games";
import { fakeStorage, openTable } from "./support/table";

function play({ table }, moves) {
  for (const move of moves) table.advance(applyMove(table.game, move));
}

const offerOnOpening = (storage) => openTable(storage).table.aside?.game.moves;

test("version 1 of the saved game and the settings opens", () => {
  const local = fakeStorage({ "pig:saved": savedV1, "pig:settings": settingsV1 });
  const { table, settingsStore, problems } = openTable({ local });
  expect(table.game).toEqual(newGame(50));
  expect(table.aside.game).toMatchObject({ scores: [23, 0], turnTotal: 10, toPlay: 1 });
  expect(table.match.players[0].name).toBe("Zoë");
  expect(settingsStore.current()).toMatchObject({ sound: true, motion: false, theme: "dark" });
  expect([table.kindOf(1), table.aside.players[1].seatChanges.length]).toEqual(["steady", 2]);
  expect(problems).toEqual([]);
});

test("opening offers the game last played, and nothing after a win", () => {
  const tab = openTable();
  play(tab, "45");
  tab.table.begin(newGame(10));
  expect(offerOnOpening(tab)).toBe("45");
  play(tab, "6");
  expect(offerOnOpening(tab)).toBe("6");
  play(tab, "6");
  expect(offerOnOpening(tab)).toBeUndefined();
});

describe("two tabs", () => {
  test("with different games, each gets its own back", () => {
    const first = openTable();
    const second = openTable({ local: first.local });
    play(first, "23");
    play(second, "56");
    first.table.followOtherTabs();
    expect(first.table.game.moves).toBe("23");
    expect([offerOnOpening(first), offerOnOpening(second)]).toEqual(["23", "56"]);
  });

  test("a game finished in one is no longer offered in the other", () => {
    const first = openTable();
    play(first, "6");
    const second = openTable({ local: first.local });
    second.table.resume();
    play(second, "6".repeat(16));
    first.table.followOtherTabs();
    expect([first.table.game.moves, first.table.aside]).toEqual(["", null]);
  });

  test("neither undoes the other's settings", () => {
    const first = openTable();
    const second = openTable({ local: first.local });
    first.table.setTarget(30);
    second.settingsStore.update({ theme: "dark" });
    first.table.rename(0, "Ada");
    second.table.setKind(1, "easy");
    expect(openTable(first).settingsStore.current()).toMatchObject({
      target: 30,
      theme: "dark",
      names: ["Ada", ""],
      opponent: "easy",
    });
  });
});

test("unreadable data that there is no room to move is never overwritten", () => {
  const text = "x".repeat(600);
  const tab = openTable({ local: fakeStorage({ "pig:saved": text }, 1000) });
  play(tab, "45");
  expect(tab.local.getItem("pig:saved")).toBe(text);
  expect([tab.problems, tab.store.hasUnsaved()]).toEqual([["damaged", "full", "full"], true]);
});

test.each([{ names: ["Ada"] }, { target: 0 }, { sound: "yes" }, { theme: "pink" }])(
  "settings with %j are damaged",
  (change) => {
    expect(SETTINGS.parse(JSON.stringify({ version: 1, ...change })).problem).toBe("damaged");
  },
);

test("property: whatever is stored, the page opens and no unreadable text is lost", () => {
  const stored = (fixture) => damaged(fc.constant(JSON.stringify(JSON.parse(fixture))));
  fc.assert(
    fc.property(stored(savedV1), stored(settingsV1), (saved, settings) => {
      const tab = openTable({
        local: fakeStorage({ "pig:saved": saved, "pig:settings": settings }),
      });
      play(tab, "H");
      tab.table.rename(0, "Ada");
      const kept = Object.values(tab.local);
      expect(kept.includes(saved)).toBe(Boolean(SAVED_GAMES.parse(saved).problem));
      expect(kept.includes(settings)).toBe(Boolean(SETTINGS.parse(settings).problem));
      expect(offerOnOpening(tab)).toBe("H");
    }),
  );
});
