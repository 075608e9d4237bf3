import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newGame } from "../../src/game";
import { applyMoves } from "../../src/match/replay";
import { parse } from "../../src/storage/format";
import { SETTINGS } from "../../src/storage/settings";
import { setTarget, updatePlayer } from "../../src/match/table-setup";
import { kindOf } from "../../src/match/players";
import savedV1 from "../fixtures/saved-v1.json?raw";
import fourSeats from "../fixtures/settings-v1-four-seats.json?raw";
import settingsV1 from "../fixtures/settings-v1.json?raw";
import { damaged } from "../support/games";
import { fakeStorage, openTable } from "../support/table";

function play({ table }, moves) {
  for (const move of moves) table.recordMove(applyMoves(table.game, move));
}

const offerOnOpening = (storage) => openTable(storage).table.resumable?.game.moves;

test("version 1 of the saved game and the settings opens", () => {
  const local = fakeStorage({ "pig:saved": savedV1, "pig:settings": settingsV1 });
  const { table, settings, problems } = openTable({ local });
  expect(table.game).toEqual(newGame(50));
  expect(table.resumable.game).toMatchObject({ scores: [23, 0], turnTotal: 10, toPlay: 1 });
  expect(table.match.players[0].name).toBe("Zoë");
  expect(settings.current()).toMatchObject({ sound: true, motion: false, theme: "dark" });
  expect([kindOf(table.match.players[1]), table.resumable.players[1].seatChanges.length]).toEqual([
    "steady",
    2,
  ]);
  expect(problems).toEqual([]);
});

test("opening offers the game last played, and never one that is won", () => {
  const tab = openTable();
  play(tab, "456");
  tab.newGame();
  setTarget(tab.table, 10);
  expect(offerOnOpening(tab)).toBe("456");
  play(tab, "222");
  expect(offerOnOpening(tab)).toBe("222");
  play(tab, "6");
  expect(offerOnOpening(tab)).toBe("456");
});

describe("a barely started game takes no offer from one that is further on", () => {
  test("at 18–10, a reload, one roll and a reload", () => {
    const tab = openTable();
    play(tab, "666H55H");
    const reloaded = openTable(tab);
    play(reloaded, "4");
    expect([offerOnOpening(tab), offerOnOpening({ local: tab.local })]).toEqual(
      Array(2).fill("666H55H"),
    );
    reloaded.newGame();
    expect(reloaded.table.resumable.game.moves).toBe("666H55H");
  });

  test("nor does a game in which only the computer has moved", () => {
    const tab = openTable();
    updatePlayer(tab.table, 0, { kind: "easy" });
    play(tab, "66H");
    tab.newGame();
    play(tab, "2345H");
    expect(offerOnOpening(tab)).toBe("66H");
  });
});

test("a resumed game has its own names, and so has the game after it", () => {
  const tab = openTable();
  const name = () => tab.table.match.players[0].name;
  updatePlayer(tab.table, 0, { name: "Ada" });
  play(tab, "45");
  tab.newGame();
  updatePlayer(tab.table, 0, { name: "Bo" });
  tab.table.resume();
  expect(name()).toBe("Ada");
  tab.newGame();
  expect(name()).toBe("Ada");
});

test("a change is saved before the subscribers hear of it", () => {
  const tab = openTable();
  const heard = [];
  tab.table.subscribe((change) => heard.push([change, offerOnOpening({ local: tab.local })]));
  play(tab, "4");
  tab.newGame();
  expect(heard).toEqual([
    ["move", "4"],
    ["edit", "4"],
  ]);
});

describe("two tabs", () => {
  test("with different games, each gets its own back", () => {
    const first = openTable();
    const second = openTable({ local: first.local });
    play(first, "23");
    play(second, "56");
    first.table.syncWithStorage();
    expect(first.table.game.moves).toBe("23");
    expect([offerOnOpening(first), offerOnOpening(second)]).toEqual(["23", "56"]);
  });

  test("a game finished in one is no longer offered in the other", () => {
    const first = openTable();
    play(first, "6");
    const second = openTable({ local: first.local });
    second.table.resume();
    play(second, "6".repeat(16));
    first.table.syncWithStorage();
    expect([first.table.game.moves, first.table.resumable]).toEqual(["", null]);
  });

  test("a game left in one is still offered after ten are finished in the other", () => {
    const first = openTable();
    play(first, "666H55H");
    const second = openTable({ local: first.local });
    for (let game = 0; game < 11; game++) {
      play(second, "6".repeat(17));
      second.newGame();
    }
    expect(offerOnOpening({ local: first.local })).toBe("666H55H");
  });

  test("a name typed in one reaches the other's new game, but not its game in progress", () => {
    const first = openTable();
    const [idle, busy] = [0, 1].map(() => openTable({ local: first.local }));
    play(busy, "4");
    updatePlayer(first.table, 0, { name: "Ada" });
    for (const { table } of [idle, busy]) table.syncWithStorage();
    expect([idle, busy].map(({ table }) => table.match.players[0].name)).toEqual(["Ada", ""]);
  });

  test("a name typed in one leaves the start with the computer in the other", () => {
    const first = openTable();
    const second = openTable({ local: first.local });
    updatePlayer(first.table, 0, { kind: "steady" });
    second.table.syncWithStorage();
    updatePlayer(second.table, 1, { name: "Bo" });
    first.table.syncWithStorage();
    expect([first.table.match.players[1].name, first.table.game.toPlay]).toEqual(["Bo", 0]);
  });

  test("a game discarded in one is not offered by the other when it leaves that board", () => {
    const first = openTable();
    play(first, "345");
    openTable({ local: first.local }).unfinishedGames.discard(first.table.match.id);
    first.newGame();
    expect(first.table.resumable).toBeNull();
  });

  test("neither undoes the other's settings", () => {
    const first = openTable();
    const second = openTable({ local: first.local });
    setTarget(first.table, 30);
    second.settings.update({ theme: "dark" });
    updatePlayer(first.table, 0, { name: "Ada" });
    second.table.syncWithStorage();
    updatePlayer(second.table, 1, { kind: "easy" });
    expect(openTable(first).settings.current()).toMatchObject({
      target: 30,
      theme: "dark",
      seats: [
        { name: "Ada", kind: "human" },
        { name: "", kind: "easy" },
      ],
    });
  });
});

test("unreadable data that there is no room to move is never overwritten", () => {
  const text = "x".repeat(600);
  const tab = openTable({ local: fakeStorage({ "pig:settings": text }, 1000) });
  updatePlayer(tab.table, 0, { name: "Ada" });
  expect(tab.local.getItem("pig:settings")).toBe(text);
  expect([tab.problems, tab.store.whyUnsaved()]).toEqual([["damaged", "full"], "full"]);
  tab.local.makeRoom();
  tab.store.retry();
  expect(Object.values(tab.local)).toEqual(
    expect.arrayContaining([text, expect.stringContaining("Ada")]),
  );
});

test("property: whatever is stored, the page opens and no unreadable text is lost", () => {
  const stored = (fixture) => damaged(fc.constant(JSON.stringify(JSON.parse(fixture))));
  fc.assert(
    fc.property(stored(savedV1), stored(settingsV1), (saved, settings) => {
      const tab = openTable({
        local: fakeStorage({ "pig:saved": saved, "pig:settings": settings }),
      });
      play(tab, "HHHHH");
      updatePlayer(tab.table, 0, { name: "Ada" });
      const kept = Object.values(tab.local);
      // A list that could be read has been moved to today's keys.
      const records = kept.includes(saved)
        ? []
        : JSON.parse(saved).games.flatMap(({ record }) => record ?? []);
      for (const { id, moves } of records)
        expect(tab.unfinishedGames.latest({ id }).game.moves).toBe(moves);
      expect(kept.includes(settings)).toBe(Boolean(parse(SETTINGS.schema, settings).problem));
      expect(offerOnOpening(tab)).toBe("HHHHH");
    }),
  );
});

test("a table of four is remembered, and written as the newest version alone", () => {
  const { table, local } = openTable({ local: fakeStorage({ "pig:settings": fourSeats }) });
  expect(table.match.players.map((player) => kindOf(player))).toEqual([
    "human",
    "human",
    "steady",
    "human",
  ]);
  updatePlayer(table, 3, { name: "Di" });
  expect(openTable({ local }).table.match.players.map(({ name }) => name)).toEqual([
    "Zoë",
    "Al",
    "",
    "Di",
  ]);
  const { version, names, moreSeats } = JSON.parse(local["pig:settings"]);
  expect([version, names, moreSeats]).toEqual([2, undefined, undefined]);
});

test("a finished game that is only shown doesn't end the offer", () => {
  const tab = openTable();
  play(tab, "345");
  tab.table.putOnBoard({ ...tab.table.match, id: "sent", game: applyMoves(newGame(5), "6") });
  tab.newGame();
  expect(tab.table.resumable.game.moves).toBe("345");
});

test("a tab that couldn't save doesn't later overwrite the tab that took its game", () => {
  const first = openTable();
  play(first, "345");
  Object.getPrototypeOf(first.local).room = 0;
  play(first, "2");
  first.local.makeRoom();
  const second = openTable({ local: first.local });
  second.table.resume();
  play(second, "66");
  first.store.retry();
  first.table.syncWithStorage();
  expect([first.table.game.moves, offerOnOpening(second)]).toEqual(["", "34566"]);
});
