import { expect, test } from "vitest";
import { DailyProgress } from "../../../src/features/daily/progress";
import { findChallenge } from "../../../src/features/daily/result";
import { importGames } from "../../../src/features/games/transfer";
import { listDailyLogs, openDays } from "../../../src/storage/days";
import { formatFile } from "../../../src/storage/export-file";
import { GameLibrary } from "../../../src/storage/game-library";
import dayV1 from "../../fixtures/day-v1.json?raw";
import withDays from "../../fixtures/export-v1-days.json?raw";
import withLogs from "../../fixtures/export-v1-logs.json?raw";
import { fakeStorage, openTable } from "../../support/table";

const listed = ({ unfinishedGames }) => unfinishedGames.list().map(({ game }) => game.moves);

async function carry(from, to) {
  const file = new Blob([
    await formatFile({ games: [], unfinished: from.unfinishedGames.list(), days: [] }),
  ]);
  return importGames(to, new GameLibrary(to.store), file);
}

function withGames(...games) {
  const tab = openTable();
  for (const moves of games) {
    tab.newGame();
    tab.play(moves);
  }
  return tab;
}

test("unfinished games are imported in their order, and once", async () => {
  const [phone, laptop] = [withGames("23", "45"), openTable()];
  expect(await carry(phone, laptop)).toBe("Added 0 games. Added 2 unfinished games.");
  expect(await carry(phone, laptop)).toBe("Added 0 games. Skipped 2 already here.");
  expect(listed(laptop)).toEqual(["45", "23"]);
});

test("a game that has gone further replaces the one here, on the board too, and an older one doesn't", async () => {
  const [phone, laptop] = [withGames("23"), openTable()];
  await carry(phone, laptop);
  laptop.table.resume(laptop.unfinishedGames.list()[0]);
  laptop.play("6");
  await carry(phone, laptop);
  await carry(laptop, phone);
  expect([listed(laptop), phone.table.game.moves]).toEqual([["236"], "236"]);
});

test("an import pushes out no game that is here, and leaves none out", async () => {
  const laptop = withGames(...Array(49).fill("345"));
  expect(await carry(withGames("234", "456"), laptop)).toContain("2 unfinished games");
  expect(listed(laptop)).toHaveLength(51);
});

const importText = (tab, text) => importGames(tab, new GameLibrary(tab.store), new Blob([text]));

test("days are imported once, and are exported as they came", async () => {
  const tab = openTable();
  expect(await importText(tab, withDays)).toContain("Added 2 days");
  const stored = { ...tab.local };
  expect(await importText(tab, withDays)).toBe("Added 0 games.");
  expect({ ...tab.local }).toEqual(stored);
  expect(
    JSON.parse(await formatFile({ games: [], unfinished: [], days: openDays(tab).all() })),
  ).toEqual(JSON.parse(withDays));
});

test("an import takes back no answer that was given here", async () => {
  const tab = openTable();
  await importText(tab, withDays.replace("[false, true]", "[true]"));
  await importText(tab, withDays);
  expect(openDays(tab).on("2026-12-25").calls).toEqual([true, true]);
});

test.each([
  ["game", /"moves": "\w+"/, '"moves": "57"'],
  ["date", "2026-12-24", "24/12/2026"],
])("a day with a bad %s is named, and nothing is added", async (field, good, bad) => {
  const tab = openTable();
  expect(await importText(tab, withDays.replace(good, bad))).toMatch(
    new RegExp(`^Day 2 .*“${field}”`),
  );
  expect(openDays(tab).all()).toEqual([]);
});

test("with storage full, an import says that its days weren't kept", async () => {
  const report = await importText(openTable({ local: fakeStorage({}, 0) }), withDays);
  expect(report).toMatch(/days weren't all kept, because this browser's storage is full/);
  expect(report).not.toContain("Added 2 days");
});

test("a stored day that holds an unfinished game is exported in a file that imports", async () => {
  const day = JSON.stringify({ ...JSON.parse(dayV1), game: { moves: "56", isScored: true } });
  const days = openDays(openTable({ local: fakeStorage({ "pig:day:2026-12-24": day }) })).all();
  const laptop = openTable();
  expect(await importText(laptop, await formatFile({ games: [], unfinished: [], days }))).toContain(
    "Added 1 day",
  );
  expect(openDays(laptop).all()).toEqual([{ ...days[0], game: undefined }]);
});

test("a friend's challenge and a used try travel in an export", async () => {
  const laptop = openTable();
  await importGames(laptop, new GameLibrary(laptop.store), new Blob([withLogs]));
  const file = await formatFile({
    games: [],
    unfinished: [],
    days: [],
    dailyLogs: listDailyLogs(laptop.data),
  });
  expect(JSON.parse(file)).toEqual(JSON.parse(withLogs));
  expect(findChallenge(new DailyProgress(laptop), "2026-12-25")).toBeDefined();
});

test("a scored try that is imported and discarded leaves only practice", async () => {
  const [phone, laptop] = [openTable(), openTable()];
  new DailyProgress(phone).play("2026-01-01");
  phone.play("H");
  await carry(phone, laptop);
  laptop.unfinishedGames.discard(phone.table.match.id);
  expect(new DailyProgress(laptop).prepareMatch("2026-01-01").daily.attempt).toBe("practice");
});
