import { describe, expect, test, vi } from "vitest";
import { GameLibrary } from "../../src/storage/game-library";
import eveningV1 from "../fixtures/evening-v1.json?raw";
import eveningV2 from "../fixtures/evening-v2.json?raw";
import leftByRelease2 from "../fixtures/storage-v2.json";
import winsV1 from "../fixtures/wins-v1.json?raw";
import { pastGames } from "../support/archive";
import { familyOf, openFamily } from "../support/family";
import { fakeStorage } from "../support/table";

/** Ann has won twice, and Dad once. */
function afterThreeGames(names = ["Ann", "Dad", "Cy"]) {
  const family = familyOf(...names);
  family.win(0, 1, 0);
  family.newGame();
  return family;
}

const retype = (family, names) => names.forEach((name, place) => family.edit(place, { name }));

test.each([
  ["someone leaves", ({ remove }) => remove(2), [2, 1]],
  ["the leader leaves", ({ remove }) => remove(0), [1, 0]],
  ["someone joins", ({ add }) => add(), [2, 1, 0, 0]],
  ["a name is typed over", (family) => retype(family, ["Gran"]), [0, 1, 0]],
  ["two swap seats", (family) => retype(family, ["Dad", "Ann"]), [1, 2, 0]],
  ["all move round by one", (family) => retype(family, ["Cy", "Ann", "Dad"]), [0, 2, 1]],
  ["a second Ann joins", ({ add }) => add("Ann"), [2, 1, 0, 0]],
  [
    "a leaver comes back in other capitals",
    ({ remove, add }) => (remove(1), add("dAD")),
    [2, 0, 1],
  ],
  ["a seat goes to the computer", ({ edit }) => edit(1, { kind: "easy" }), [2, 0, 0]],
])("stars go with the names when %s, and after a reload", (_, change, tallies) => {
  const family = afterThreeGames();
  change(family);
  expect([family.tallies(), openFamily(family).tallies()]).toEqual([tallies, tallies]);
});

test.each([
  [5.9, [2, 1, 0]],
  [6, [0, 0, 0]],
])("%s hours after the last game, past midnight, the stars are %j", (hours, tallies) => {
  const family = afterThreeGames();
  family.passHours(hours);
  expect(family.tallies()).toEqual(tallies);
  family.win(2);
  expect(family.tallies()).toEqual(tallies.with(2, 1));
});

test("a leaver keeps their stars", () => {
  const family = afterThreeGames();
  family.remove(0);
  family.win(0);
  expect(family.stars()).toEqual({ Ann: 2, Dad: 2 });
});

describe("a seat that changed hands wins for nobody", () => {
  test("when two have left, and one's stand-in wins", () => {
    const family = familyOf("Ann", "Dad", "Cy", "Di");
    family.play("HHHH");
    family.remove(1);
    family.remove(2);
    family.finishFor(1);
    expect(family.stars()).toEqual({});
  });

  test("though it is given back after the win", () => {
    const family = familyOf("Ann", "Dad");
    family.play("HH");
    family.edit(1, { kind: "steady" });
    family.finishFor(1);
    family.edit(1, { kind: "human" });
    expect([family.tallies(), family.stars()]).toEqual([[0, 0], {}]);
  });
});

test("a level has stars of its own", () => {
  const family = familyOf("Ann", "Dad");
  family.edit(1, { kind: "easy" });
  family.win(1);
  expect(family.stars()).toEqual({ "Easy Pig": 1 });
});

test("the second Sam keeps their own stars when the first leaves", () => {
  const family = afterThreeGames(["Sam", "Sam", "Cy"]);
  family.remove(0);
  family.add("sam");
  expect([family.names(), family.tallies()]).toEqual([
    ["Sam (2)", "Cy", "sam"],
    [1, 0, 2],
  ]);
});

test("a game by link is no part of the evening, and doesn't bridge a break", () => {
  const family = afterThreeGames(["Ann", "Dad"]);
  family.passHours(4);
  family.table.putOnBoard({ ...family.table.match, friendSeat: 1 });
  family.finishFor(0);
  expect(family.stars()).toEqual({ Ann: 2, Dad: 1 });
  family.passHours(4);
  expect(family.stars()).toEqual({});
});

test("undoing Clear wins keeps what another tab has won since", () => {
  const family = familyOf("Ann", "Dad");
  family.win(0);
  const undo = family.evening.clearStars();
  expect(family.stars()).toEqual({});
  openFamily({ local: family.local, clock: family.clock }).win(0, 0, 0);
  expect(family.stars()).toEqual({ Ann: 3 });
  undo();
  expect(family.stars()).toEqual({ Ann: 4 });
});

test("a correction renames this evening's games, and no earlier one", async () => {
  const family = familyOf("Tomm", "Dad");
  family.win(0);
  family.passHours(24);
  family.win(0, 0);
  family.evening.rename({ from: "tomm", to: "Tom" });
  const { games } = await new GameLibrary(family.store).list();
  expect(games.map(({ players }) => players[0].name)).toEqual(["Tom", "Tom", "Tomm"]);
});

test("a correction reaches a game that was set aside this evening", () => {
  const family = familyOf("Tomm", "Dad");
  family.play("345");
  family.win(0);
  family.evening.rename({ from: "Tomm", to: "Tom" });
  expect(family.unfinishedGames.list()[0].players[0].name).toBe("Tom");
});

test("counting reads only the evening's own games, after a win and a reload too", async () => {
  const first = familyOf("Ann", "Dad");
  await new GameLibrary(first.store).merge(pastGames(50));
  first.win(0);
  first.stars();
  first.win(1);
  const reads = vi.spyOn(Object.getPrototypeOf(first.local), "getItem");
  expect(openFamily(first).stars()).toEqual({ Ann: 1, Dad: 1 });
  const gamesRead = reads.mock.calls.flat().filter((key) => key.startsWith("pig:past2:"));
  expect(new Set(gamesRead).size).toBe(2);
});

test.each(["{cut", '{"gameCount":1,"ids":[]}'])("an index of %s is made again", (text) => {
  const family = afterThreeGames();
  family.local["pig:evening-index"] = text;
  expect([family.stars(), family.problems]).toEqual([{ Ann: 2, Dad: 1 }, []]);
});

describe.each([
  [1, eveningV1],
  [2, eveningV2],
])("an evening in progress, in version %i,", (_, text) => {
  const STARS = { "Player 1": 2, Papa: 1, "Steady Pig": 1 };
  const open = () =>
    openFamily({
      local: fakeStorage({ "pig:evening": text }),
      clock: { time: new Date(1798225208296) },
    });

  test("keeps its stars for as long as games follow one another", () => {
    const family = open();
    expect(family.stars()).toEqual(STARS);
    family.passHours(5);
    family.win(0);
    family.passHours(5);
    expect(family.stars()).toEqual({ ...STARS, "Player 1": 3 });
    family.passHours(1);
    family.win(1);
    expect(family.stars()).toEqual({ "Player 2": 1 });
  });

  test("can have a name corrected", () => {
    const family = open();
    family.evening.rename({ from: "Papa", to: "Player 1" });
    expect(family.stars()).toEqual({ "Player 1": 3, "Steady Pig": 1 });
  });
});

describe("the wins that release 2 stored", () => {
  const settings = '{"version":1,"names":["Zoë",""]}';

  test("carry on that day, and stay cleared once they are cleared", () => {
    const family = openFamily({
      local: fakeStorage({ "pig:wins": winsV1, "pig:settings": settings }),
    });
    family.win(1);
    expect(family.tallies()).toEqual([2, 2]);
    family.evening.clearStars();
    expect(openFamily(family).tallies()).toEqual([0, 0]);
  });

  test.each([
    [5.5, [2, 1, 0, 0]],
    [30, [0, 0, 0, 0]],
  ])("%s hours after its last game are %j", (hours, tallies) => {
    const { local } = leftByRelease2;
    const clock = { time: new Date(Date.parse(local["pig:latest-finish"]) + hours * 3_600_000) };
    expect(openFamily({ local: fakeStorage(local), clock }).tallies()).toEqual(tallies);
  });
});
