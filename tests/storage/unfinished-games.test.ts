import { describe, expect, test } from "vitest";
import { GameLibrary } from "../../src/storage/game-library";
import { setTarget } from "../../src/match/table-setup";
import savedV1 from "../fixtures/saved-v1.json?raw";
import leftByRelease1 from "../fixtures/storage-v1.json";
import unfinishedV1 from "../fixtures/unfinished-v1.json?raw";
import { playMoves } from "../support/games";
import { fakeStorage, openTable } from "../support/table";

const WIN = "6".repeat(17);
const listed = (storage) =>
  openTable(storage)
    .unfinishedGames.list()
    .map(({ game }) => game.moves);

function leave(tab, ...games) {
  for (const moves of games) {
    tab.play(moves);
    tab.newGame();
  }
}

test("version 1 of an unfinished game opens", () => {
  const local = fakeStorage({ "pig:game:5f0c2a9be1d47a38": unfinishedV1 });
  expect(openTable({ local }).table.resumable.game).toMatchObject({
    scores: [13, 0],
    turnTotal: 2,
  });
});

test("no game of three moves is dropped, however many there are, and only the newest ten of fewer are kept", () => {
  const tab = openTable();
  const serious = Array.from({ length: 60 }, (_, index) => "H".repeat(3 + index));
  leave(tab, "22", ...serious, ...Array(10).fill("4"));
  expect(listed(tab)).toEqual([...Array(10).fill("4"), ...serious.toReversed()]);
});

test("a game by link is never dropped", () => {
  const tab = openTable();
  tab.table.putOnBoard({ ...tab.table.match, friendSeat: 1 });
  leave(tab, "2H", ...Array(11).fill("3"));
  expect([listed(tab).length, listed(tab).at(-1)]).toEqual([11, "2H"]);
});

test("nor is a day's scored try", () => {
  const tab = openTable();
  tab.table.putOnBoard({
    ...tab.table.match,
    daily: { date: "2026-01-01", attempt: "late", zone: 0 },
  });
  leave(tab, "2", ...Array(11).fill("3"));
  expect([listed(tab).length, listed(tab).at(-1)]).toEqual([11, "2"]);
});

test("a game's last save stays until its result is stored", () => {
  const tab = openTable();
  tab.play(WIN.slice(1));
  Object.getPrototypeOf(tab.local).room = 0;
  tab.play("6");
  expect([tab.unfinishedGames.list(), listed({ local: tab.local })]).toEqual([[], [WIN.slice(1)]]);
  tab.local.makeRoom();
  tab.store.retry();
  expect(listed({ local: tab.local })).toEqual([]);
});

test("a damaged, an oversized and a newer game harm no other, and none is lost", () => {
  const tab = openTable();
  leave(tab, "345");
  const bad = {
    "pig:game:a": "{cut",
    "pig:game:b": unfinishedV1.replace("346H2", "H".repeat(20_001)),
    "pig:game:c": '{"version":2}',
  };
  Object.assign(tab.local, bad);
  const next = openTable({ local: tab.local });
  expect([next.table.resumable.game.moves, next.problems]).toEqual([
    "345",
    ["damaged", "too-long", "newer"],
  ]);
  expect(Object.values(tab.local)).toEqual(expect.arrayContaining(Object.values(bad)));
  expect(tab.local["pig:game:c"]).toBe(bad["pig:game:c"]);
});

test("newer settings are left as they are, and this page's own still work", () => {
  const local = fakeStorage({ "pig:settings": '{"version":3}' });
  const { table, problems } = openTable({ local });
  setTarget(table, 30);
  expect([table.game.target, problems, { ...local }]).toEqual([
    30,
    ["newer"],
    { "pig:settings": '{"version":3}' },
  ]);
});

test("a live game that passes 20,000 moves keeps its last good save", () => {
  const tab = openTable();
  leave(tab, "345");
  tab.table.recordMove(playMoves("H".repeat(20_000)));
  tab.play("H");
  const next = openTable(tab);
  expect([listed(tab).map(({ length }) => length), next.problems]).toEqual([[20_000, 3], []]);
});

test("games won while storage was full are saved once there is room, and never offered", async () => {
  const tab = openTable({ local: fakeStorage({}, 100) });
  leave(tab, WIN, WIN, WIN);
  expect([tab.store.whyUnsaved(), listed(tab)]).toEqual(["full", []]);
  tab.local.makeRoom();
  tab.store.retry();
  const { games } = await new GameLibrary(openTable(tab).store).list();
  expect([games.length, tab.store.whyUnsaved(), listed(tab)]).toEqual([3, undefined, []]);
});

describe("what release 1 stored", () => {
  test("opens whole: its games, names and settings", async () => {
    const { table, store, settings, unfinishedGames, problems } = openTable({
      local: fakeStorage(leftByRelease1.local),
      session: fakeStorage(leftByRelease1.session),
    });
    const { games } = await new GameLibrary(store).list();
    expect(games.map(({ game }) => game.moves)).toEqual(["66H2166H216"]);
    expect(unfinishedGames.list().map(({ game }) => game.moves)).toEqual(["56H34H2", "23H4"]);
    expect(table.resumable.players.map(({ name }) => name)).toEqual(["Zoë 🐷", "Al"]);
    expect(table.resumable.game).toMatchObject({ scores: [11, 7], turnTotal: 2, target: 30 });
    expect(settings.current()).toMatchObject({
      seats: [{ name: "Zoë 🐷" }, { name: "Al" }],
      target: 30,
      theme: "dark",
      sound: true,
    });
    expect(problems).toEqual([]);
  });

  test("can be copied again, after an interruption too, and a discarded game stays away", () => {
    const local = fakeStorage(leftByRelease1.local);
    const [newest] = openTable({ local }).unfinishedGames.list();
    const copied = { ...local };
    local["pig:saved"] = leftByRelease1.local["pig:saved"];
    expect([listed({ local }), { ...local }]).toEqual([["56H34H2", "23H4"], copied]);
    local["pig:saved"] = leftByRelease1.local["pig:saved"];
    delete local[`pig:game:${newest.id}`];
    const tab = openTable({ local });
    expect(listed(tab)).toEqual(["56H34H2", "23H4"]);
    tab.unfinishedGames.discard(newest.id);
    expect(listed(tab)).toEqual(["23H4"]);
  });

  test("stays where it is while there is no room to copy it", () => {
    const local = fakeStorage(leftByRelease1.local, 0);
    expect([listed({ local }), { ...local }]).toEqual([["56H34H2", "23H4"], leftByRelease1.local]);
  });

  test("gives up its sound games even if another in the list is damaged", () => {
    const text = savedV1.replace('"record": null', '"record": 5');
    const tab = openTable({ local: fakeStorage({ "pig:saved": text }) });
    expect([listed(tab), tab.problems]).toEqual([["346H25155H64"], ["damaged"]]);
    expect(Object.values(tab.local)).toContain(text);
  });
});

test("a classic game that an earlier release saved with no move is neither listed nor offered", () => {
  const tab = openTable();
  tab.unfinishedGames.add(tab.table.match);
  expect([listed(tab), openTable(tab).table.resumable]).toEqual([[], null]);
});
