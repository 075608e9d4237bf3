import { describe, expect, test } from "vitest";
import { LinkGames } from "../../src/features/by-link/link-games";
import { lastLargeTable } from "../../src/features/ways-to-play/last-large-table";
import { colorOf } from "../../src/match/players";
import { nextSeats } from "../../src/match/seating";
import { readFinishedGame } from "../../src/storage/finished-games";
import { startAgainst, updatePlayer } from "../../src/match/table-setup";
import { kindOf } from "../../src/match/players";
import withPeople from "../fixtures/settings-v1-people.json?raw";
import { familyOf, openFamily } from "../support/family";
import { fakeStorage, openTable, seatPeople } from "../support/table";

const kindsOn = ({ table }) => table.match.players.map((player) => kindOf(player));

/** Everyone has held once, at 12 points each. */
function inMidGame(...names) {
  const family = familyOf(...names);
  family.play("66H".repeat(names.length));
  return family;
}

describe("in mid-game", () => {
  test("Steady plays at once for someone who is removed, and the next game is without them", () => {
    const family = inMidGame("Ann", "Dad", "Cy", "Di");
    const { id, game } = family.table.match;
    family.remove(1);
    family.remove(2);
    expect(family.table.match).toMatchObject({ id, game });
    expect(family.names()).toEqual(["Ann", "Steady Pig (as Dad)", "Cy", "Steady Pig (as Di)"]);
    family.playAgain();
    expect(family.names()).toEqual(["Ann", "Cy"]);
  });

  test("one of two can leave, and the computer stays for the next game", () => {
    const family = inMidGame("Ann", "Dad");
    family.remove(1);
    family.playAgain();
    expect(family.names()).toEqual(["Ann", "Steady Pig"]);
  });

  test("a name that is corrected after someone has left is the one that is filed", () => {
    const family = inMidGame("Ann", "Dad", "Tomm");
    family.remove(1);
    family.edit(1, { name: "Tom" });
    family.finishFor(2);
    expect(readFinishedGame(family.store, family.table.match.id).players[2].name).toBe("Tom");
    expect(family.stars()).toEqual({ Tom: 1 });
  });

  test("a latecomer takes nobody's seat or points, and is in the next game", () => {
    const family = inMidGame("Ann", "Cy", "Dad");
    family.remove(2);
    family.add("Gran");
    expect(family.names()).toEqual(["Ann", "Cy", "Steady Pig (as Dad)"]);
    family.playAgain();
    expect([family.names(), family.table.game.scores]).toEqual([
      ["Ann", "Cy", "Gran"],
      [0, 0, 0],
    ]);
  });

  test("leaving and joining can each be taken back", () => {
    const family = inMidGame("Ann", "Dad", "Cy");
    family.add("Gran");
    family.remove(1);
    family.remove(2);
    updatePlayer(family.table, 1, { kind: "human" });
    family.finishFor(1);
    family.playAgain();
    expect([family.names(), family.stars()]).toEqual([["Ann", "Dad", "Cy"], { Dad: 1 }]);
  });

  test("another level for a leaver's seat doesn't bring the seat back", () => {
    const family = inMidGame("Ann", "Dad", "Cy");
    family.remove(1);
    updatePlayer(family.table, 1, { kind: "easy" });
    family.newGame();
    expect(family.names()).toEqual(["Ann", "Cy"]);
  });

  test("a reload keeps who has left and who has come", () => {
    const first = inMidGame("Ann", "Dad", "Cy");
    first.remove(1);
    first.add("Gran");
    const family = openFamily(first);
    expect(family.names()).toEqual(["Ann", "Cy", "Gran"]);
    family.table.resume();
    expect(kindsOn(family)).toEqual(["human", "steady", "human"]);
    family.playAgain();
    expect(family.names()).toEqual(["Ann", "Cy", "Gran"]);
  });

  test("a seventh can't join", () => {
    const family = inMidGame(..."ABCDE");
    for (const name of ["F", ""]) family.add(name);
    family.newGame();
    expect(family.names()).toEqual([..."ABCDEF"]);
  });
});

test("before the first move, unnamed players keep their numbers and colours when one leaves", () => {
  const family = familyOf("", "", "");
  family.remove(1);
  for (const each of [family, openFamily(family)])
    expect([each.names(), colorOf(each.table.match.players, 1)]).toEqual([
      ["Player 1", "Player 3"],
      2,
    ]);
});

describe("resuming a game seats its players", () => {
  test("though others have typed their names since", () => {
    const family = inMidGame("Ann", "Bo");
    family.newGame();
    ["Cy", "Di"].forEach((name, place) => family.edit(place, { name }));
    family.table.resume();
    family.finishFor(0);
    family.playAgain();
    expect([family.names(), family.tallies(), family.table.game.toPlay]).toEqual([
      ["Ann", "Bo"],
      [1, 0],
      1,
    ]);
  });

  test("and its level", () => {
    const family = openFamily();
    startAgainst(family.table, "easy");
    family.play("345");
    startAgainst(family.table, "perfect");
    family.table.resume();
    family.finishFor(0);
    family.playAgain();
    expect(kindsOn(family)).toEqual(["human", "easy"]);
  });

  test("from another device too", () => {
    const { match } = inMidGame(..."ABCDE").table;
    const family = familyOf("Ann", "Bo");
    family.unfinishedGames.add(match);
    family.table.resume(match);
    expect(nextSeats(family.table.classicMatch).map(({ name }) => name)).toEqual([..."ABCDE"]);
  });
});

describe("the last table of three or more", () => {
  const namesIn = ({ data }) => lastLargeTable(data).map(({ name }) => name);

  test("outlasts games against the computer and a reload, though it never made a move", () => {
    const family = familyOf(..."ABCDE");
    for (const level of ["easy", "steady"]) startAgainst(family.table, level);
    expect(namesIn(openFamily(family))).toEqual([..."ABCDE"]);
  });

  test("is otherwise that of the newest stored game that had one, finished or not", () => {
    const family = familyOf(..."ABCD");
    family.play("345");
    seatPeople(family, [..."EFG"]).win(0);
    seatPeople(family, [..."HI"]).win(0);
    expect(namesIn(family)).toEqual([..."EFG"]);
    seatPeople(family, [..."JKL"]).play("345");
    seatPeople(family, [..."HI"]);
    expect(namesIn(family)).toEqual([..."JKL"]);
  });
});

describe("with the computer in the first seat", () => {
  test("a reload keeps it there, and the first person starts", () => {
    const tab = openTable();
    updatePlayer(tab.table, 0, { kind: "easy" });
    const reloaded = openTable(tab);
    expect([kindsOn(reloaded), reloaded.table.game.toPlay]).toEqual([["easy", "human"], 1]);
  });

  test("and in every other, the first opens as a person's, and stays so", () => {
    const tab = openTable();
    for (const seat of [0, 1]) updatePlayer(tab.table, seat, { kind: "easy" });
    const reloaded = openTable(tab);
    reloaded.newGame();
    expect(kindsOn(reloaded)).toEqual(["human", "easy"]);
  });

  test("another tab doesn't start to play by itself", () => {
    const first = openTable();
    updatePlayer(openTable({ local: first.local }).table, 0, { kind: "easy" });
    first.table.syncWithStorage();
    expect([kindsOn(first), first.table.game.toPlay]).toEqual([["easy", "human"], 1]);
  });
});

describe("version 1 of the settings", () => {
  const open = (settings) =>
    openTable({ local: fakeStorage({ "pig:settings": settings }) }).settings.current();

  test("keeps its names, levels and colours", () => {
    expect(open(withPeople)).toMatchObject({
      seats: [
        { color: 2, name: "", kind: "easy" },
        { color: 1, name: "Al", kind: "human" },
      ],
      ownName: "Zoë",
    });
  });

  test("goes by its names, if an earlier release has changed them since", () => {
    const people = ["Ann", "Dad", "Ella"].map((name, id) => ({
      id,
      color: id,
      name,
      kind: "human",
    }));
    const { seats } = open(JSON.stringify({ version: 1, people, names: ["Ann", "Ella"] }));
    expect(seats.map(({ name, color }) => [name, color])).toEqual([
      ["Ann", 0],
      ["Ella", 2],
    ]);
  });
});

test("one's own name is never taken from the table, and changes no seat", () => {
  const family = familyOf("Mum", "Bob");
  new LinkGames(family).begin();
  expect(family.table.match.players[0].name).toBe("");
  updatePlayer(family.table, 0, { name: "Bob" });
  const reloaded = openFamily(family);
  expect([reloaded.settings.current().ownName, reloaded.names()]).toEqual(["Bob", ["Mum", "Bob"]]);
});

test("the table can be edited while a game by link is on the board", () => {
  const family = familyOf("Ann", "Bo");
  new LinkGames(family).begin();
  const { match } = family.table;
  family.add("Cy");
  expect(family.table.match).toBe(match);
  family.newGame();
  expect(family.names()).toEqual(["Ann", "Bo", "Cy"]);
});

test("Two people never seats someone against themselves", () => {
  const family = familyOf("Ann", "Bob");
  startAgainst(family.table, "easy");
  family.edit(0, { name: "Bob" });
  startAgainst(family.table, "human");
  expect(family.names()).toEqual(["Bob", "Ann"]);
});
