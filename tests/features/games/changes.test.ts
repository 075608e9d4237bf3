import { expect, test } from "vitest";
import { renameEverywhere } from "../../../src/features/games/changes";
import { countStandings } from "../../../src/match/standings";
import { GameLibrary } from "../../../src/storage/game-library";
import { startAgainst } from "../../../src/match/table-setup";
import leftByRelease1 from "../../fixtures/storage-v1.json";
import { familyOf, openFamily } from "../../support/family";
import { fakeStorage, seatPeople } from "../../support/table";

const gamesOf = async ({ store }) => (await new GameLibrary(store).list()).games;
const rename = async (family, from, to) =>
  renameEverywhere(family, await gamesOf(family), { from, to });

async function standings(family) {
  const rows = countStandings(await gamesOf(family)).map(({ name, seats }) => [name, seats.length]);
  return Object.fromEntries(rows);
}

test("two names are joined in all games, at the table and as one's own, and Undo parts them", async () => {
  const family = familyOf("Tom", "Ann");
  family.win(0);
  family.passHours(48);
  seatPeople(family, ["Tomm", "Ann"]).win(0, 0);
  family.newGame();
  family.play("345");
  family.newGame();
  family.settings.update({ ownName: "tomm" });
  const elsewhere = () => [
    family.names()[0],
    family.unfinishedGames.list()[0].players[0].name,
    family.settings.current().ownName,
  ];

  const undo = await rename(family, "Tomm", "Tom");
  expect([await standings(family), elsewhere()]).toEqual([
    { Tom: 3, Ann: 3 },
    ["Tom", "Tom", "Tom"],
  ]);
  await undo();
  expect([await standings(family), elsewhere()]).toEqual([
    { Tom: 1, Tomm: 2, Ann: 3 },
    ["Tomm", "Tomm", "Tomm"],
  ]);
});

test("two who played each other stay two in that game", async () => {
  const family = familyOf("Tomm", "Tom");
  family.win(1);
  await rename(family, "Tomm", "Tom");
  expect([await standings(family), family.stars()]).toEqual([{ Tomm: 1, Tom: 1 }, { Tom: 1 }]);
});

test("an unnamed seat and a second Sam can be named", async () => {
  const family = familyOf("Sam", "Sam", "");
  family.win(0);
  await rename(family, "Sam (2)", "Samira");
  await rename(family, "Player 3", "Cy");
  expect(await standings(family)).toEqual({ Sam: 1, Samira: 1, Cy: 1 });
});

test("a game that the first release stored is renamed, and not doubled", async () => {
  const family = openFamily({ local: fakeStorage(leftByRelease1.local) });
  await rename(family, "Al", "Albert");
  expect((await gamesOf(family)).map(({ players }) => players[1].name)).toEqual(["Albert"]);
});

test("someone who has made way for the computer comes back under their new name", async () => {
  const family = familyOf("Ann", "Bob");
  family.win(1);
  startAgainst(family.table, "easy");
  await rename(family, "Bob", "Robert");
  startAgainst(family.table, "human");
  expect([family.names(), family.tallies()]).toEqual([
    ["Ann", "Robert"],
    [0, 1],
  ]);
});
