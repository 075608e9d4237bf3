import { expect, test } from "vitest";
import { importGames } from "../../../src/features/past-games/transfer";
import { formatFile } from "../../../src/games/file";
import { Library } from "../../../src/games/library";
import { Days } from "../../../src/storage/days";
import withDays from "../../fixtures/export-v1-days.json?raw";
import { mapAtOnce } from "../../support/archive";
import { openTable } from "../../support/table";

const listed = ({ savedGames }) => savedGames.list().map(({ game }) => game.moves);

async function carry(from, to) {
  const file = new Blob([await formatFile([], mapAtOnce, from.savedGames.list())]);
  return importGames(to, new Library(to.store, mapAtOnce), file);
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
  expect(await carry(phone, laptop)).toBe("Added 0 games and 2 unfinished games.");
  expect(await carry(phone, laptop)).toBe("Added 0 games. Skipped 2 already here.");
  expect(listed(laptop)).toEqual(["45", "23"]);
});

test("a game that has gone further replaces the one here, on the board too, and an older one doesn't", async () => {
  const [phone, laptop] = [withGames("23"), openTable()];
  await carry(phone, laptop);
  laptop.table.resume(laptop.savedGames.list()[0]);
  laptop.play("6");
  await carry(phone, laptop);
  await carry(laptop, phone);
  expect([listed(laptop), phone.table.game.moves]).toEqual([["236"], "236"]);
});

test("an import pushes out no game that is here, and says what it left out", async () => {
  const laptop = withGames(...Array(49).fill("345"));
  expect(await carry(withGames("23", "45"), laptop)).toContain("Left out 1 unfinished game");
  expect(listed(laptop)).toHaveLength(50);
});

const importText = (tab, text) =>
  importGames(tab, new Library(tab.store, mapAtOnce), new Blob([text]));

test("days are imported once, and are exported as they came", async () => {
  const tab = openTable();
  expect(await importText(tab, withDays)).toContain("Added 2 days");
  const stored = { ...tab.local };
  expect(await importText(tab, withDays)).toBe("Added 0 games.");
  expect({ ...tab.local }).toEqual(stored);
  expect(JSON.parse(await formatFile([], mapAtOnce, [], new Days(tab).all()))).toEqual(
    JSON.parse(withDays),
  );
});

test("an import takes back no answer that was given here", async () => {
  const tab = openTable();
  await importText(tab, withDays.replace("[false, true]", "[true]"));
  await importText(tab, withDays);
  expect(new Days(tab).on("2026-12-25").calls).toEqual([true, true]);
});

test.each([
  ["game", /"moves": "\w+"/, '"moves": "56"'],
  ["date", "2026-12-24", "24/12/2026"],
])("a day with a bad %s is named, and nothing is added", async (field, good, bad) => {
  const tab = openTable();
  expect(await importText(tab, withDays.replace(good, bad))).toMatch(
    new RegExp(`^Day 2 .*"${field}"`),
  );
  expect(new Days(tab).all()).toEqual([]);
});
