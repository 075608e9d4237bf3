import { expect, test } from "vitest";
import { applyMoves } from "../../src/match/replay";
import { formatFinishedGame } from "../../src/storage/finished-games";
import { GameLibrary } from "../../src/storage/game-library";
import { pastGames } from "../support/archive";
import { fakeStorage, openTable } from "../support/table";

function openLibrary(storage) {
  const tab = openTable(storage);
  return { ...tab, library: new GameLibrary(tab.store) };
}

function win(table) {
  while (table.game.winner === null) table.recordMove(applyMoves(table.game, "6"));
}

test("a finished game is kept once, even if two tabs finish it", async () => {
  const first = openLibrary();
  first.table.recordMove(applyMoves(first.table.game, "6"));
  expect((await first.library.list()).games).toEqual([]);
  const second = openLibrary({ local: first.local });
  second.table.resume();
  win(second.table);
  win(first.table);
  expect((await first.library.list()).games).toMatchObject([first.table.match]);
});

test("merging adds only new games, and the list is newest first", async () => {
  const { library } = openLibrary();
  const games = pastGames(3);
  expect(await library.merge(games.slice(1))).toBe(2);
  expect(await library.merge([...games, ...games])).toBe(1);
  expect((await library.list()).games).toEqual(games.toReversed());
});

test("the newest few come in the order of play, whatever the clock said", async () => {
  const { library } = openLibrary();
  const [first, second, third] = pastGames(3);
  const last = { ...first, sortsAt: "2099-01-01T00:00:00.000Z" };
  await library.merge([second, last, third]);
  expect(library.listNewest(2)).toEqual({ count: 3, newest: [last, third] });
});

test("a merge that doesn't fit changes nothing", async () => {
  const { library, local } = openLibrary({ local: fakeStorage({}, 1500) });
  const games = pastGames(20);
  await library.merge(games.slice(0, 2));
  const before = { ...local };
  expect(await library.merge(games)).toBe("no-room");
  expect([{ ...local }, library.hasUnsaved()]).toEqual([before, false]);
});

test("the room for an import is told without adding anything, and that many then fit", async () => {
  const { library, local } = openLibrary({ local: fakeStorage({}, 20_000) });
  const games = pastGames(200);
  const { wanted, fitting } = library.roomFor(
    games.map((game) => JSON.parse(formatFinishedGame(game))),
  );
  expect([wanted, { ...local }]).toEqual([200, {}]);
  expect(await library.merge(games.slice(0, Math.ceil(1.25 * fitting)))).toBe("no-room");
  expect(await library.merge(games.slice(0, fitting))).toBe(fitting);
});

test("a game that can't be saved can still be listed and exported", async () => {
  const { library, table } = openLibrary({ local: fakeStorage({}, 0) });
  win(table);
  expect([(await library.list()).games.length, library.hasUnsaved()]).toEqual([1, true]);
});

test("deleting the games leaves other data, and an unreadable game is kept aside", async () => {
  const { library, local } = openLibrary({
    local: fakeStorage({ "other:past:1": "theirs", "pig:past:1": "{cut" }),
  });
  await library.merge(pastGames(2));
  const { games, unreadable } = await library.list();
  await library.remove(games);
  expect([games.length, unreadable, Object.values(local)]).toEqual([2, 1, ["theirs", "{cut"]]);
});

test("a game from a newer version is left as it is, and counted", async () => {
  const stored = { "pig:past2:1": '{"version":4}' };
  const { library, local } = openLibrary({ local: fakeStorage(stored) });
  expect([await library.list(), { ...local }]).toEqual([
    { games: [], unreadable: 0, newer: 1 },
    stored,
  ]);
});

test("a game is kept once, under the newest key, though an early release has it under another", async () => {
  const { library, local } = openLibrary();
  const [game] = pastGames(1);
  await library.merge([{ ...game, helped: true }, game]);
  expect(Object.keys(local)).toEqual([`pig:past2:${game.id}`]);
  local[`pig:past:${game.id}`] = local[`pig:past2:${game.id}`];
  delete local[`pig:past2:${game.id}`];
  expect(await library.merge([game])).toBe(0);
  await library.remove((await library.list()).games);
  expect(Object.keys(local)).toEqual([]);
});
