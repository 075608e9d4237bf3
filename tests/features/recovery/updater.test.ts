import { expect, test } from "vitest";
import { Updater } from "../../../src/features/recovery/updater";
import { displayNames } from "../../../src/match/names";
import { nextSeats } from "../../../src/match/seating";
import { updatePlayer } from "../../../src/match/table-setup";
import { kindOf } from "../../../src/match/players";
import carriedV1 from "../../fixtures/carried-v1.json?raw";
import { createClock } from "../../support/clock";
import { playMoves } from "../../support/games";
import { fakeStorage, openTable } from "../../support/table";

/** A page that runs `version`, while the server has `served`. */
function openPage({ version = "a", served = "b", isBusy = false, ...storage } = {}) {
  const tab = openTable(storage);
  const clock = createClock();
  const events = [];
  const server = { served };
  const found = () =>
    served === null ? "unreachable" : server.served === version ? "same" : "other";
  const updater = new Updater(tab, {
    updates: {
      check: async () => found(),
      isReady: () => found() === "other",
      served: () => server.served,
    },
    version,
    reload: () => events.push("reload"),
    say: (message) => events.push(message),
    isBusy: () => isBusy,
    timer: clock.timer,
  });
  updater.start();
  const reloaded = (as = served) =>
    openPage({ version: as, served, local: tab.local, session: tab.session });
  return { ...tab, updater, clock, events, reloaded, server };
}

test("a new version comes in at the next game, and not before", () => {
  const page = openPage();
  updatePlayer(page.table, 0, { name: "Ada" });
  page.play(`4H${"6".repeat(17)}`);
  expect(page.events).toEqual([]);
  page.newGame();
  expect(page.events).toEqual(["reload"]);
});

test("the computer keeps the first seat through an update, and a move made on the way out", () => {
  const page = openPage();
  updatePlayer(page.table, 0, { kind: "easy" });
  page.newGame();
  page.play("5");
  const next = page.reloaded();
  expect([next.table.game.moves, next.events]).toEqual([
    "5",
    [expect.stringContaining("new version")],
  ]);
  next.newGame();
  expect(kindOf(next.table.match.players[0])).toBe("easy");
  expect(next.reloaded().table.game.moves).toBe("");
});

test.each([
  ["the version is the same", { served: "a" }],
  ["the player is typing, or in a dialog", { isBusy: true }],
  ["a game is unsaved", { local: fakeStorage({}, 0) }],
  ["the match can't be carried over", { session: fakeStorage({}, 0) }],
])("no reload between games if %s", (_, state) => {
  const page = openPage(state);
  page.play("45");
  page.newGame();
  expect(page.events).toEqual([]);
});

test("a missing part brings the new version at once, with the win still on the board", async () => {
  const page = openPage();
  page.play("6".repeat(17));
  expect(await page.updater.updateNow()).toBe(true);
  page.clock.advance(2000);
  expect(page.events).toEqual(["There is a new version of Pig. Reloading…", "reload"]);
  expect(page.reloaded().table.wonMatch).toEqual(page.table.wonMatch);
});

test("a game too long to save is not reloaded away", async () => {
  const page = openPage();
  page.table.recordMove(playMoves("H".repeat(20_001)));
  await page.updater.updateNow();
  page.clock.advance(2000);
  expect(page.events).toEqual([expect.stringContaining("would lose")]);
});

test("a reload that brings the same version back is not tried again", async () => {
  const page = openPage();
  page.newGame();
  const next = page.reloaded("a");
  next.newGame();
  expect([await next.updater.updateNow(), next.events]).toEqual([false, []]);
});

test("but the deploy after it is", () => {
  const page = openPage();
  page.newGame();
  const next = page.reloaded("a");
  next.server.served = "c";
  next.newGame();
  expect(next.events).toEqual(["reload"]);
});

test("with no server to reach, nothing reloads", async () => {
  const { updater, events } = openPage({ served: null });
  expect([await updater.updateNow(), await updater.reloadIfReachable(), events]).toEqual([
    false,
    false,
    [],
  ]);
});

test("the game that an open page of release 3 carries over is on the board, and its players are the table", () => {
  const { table } = openPage({ session: fakeStorage({ "pig:carried": carriedV1 }) });
  expect(nextSeats(table.classicMatch).map(({ name }) => name)).toEqual(["Ann", "Tom", ""]);
  expect([table.game.moves, displayNames(table.match.players)]).toEqual([
    "4H3",
    ["Ann", "Tom", "Easy Pig"],
  ]);
});
