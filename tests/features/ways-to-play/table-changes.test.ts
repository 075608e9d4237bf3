import { expect, test } from "vitest";
import { startRematch } from "../../../src/features/result/rematch";
import { TableChanges } from "../../../src/features/ways-to-play/table-changes";
import { nameOf } from "../../../src/match/names";
import { openTable, seatPeople } from "../../support/table";

const namesOn = ({ table }) =>
  table.match.players.map((_, seat) => nameOf(table.match.players, seat));

function inMidGame(names, moves = "66H5") {
  const tab = seatPeople(openTable(), names);
  tab.play(moves);
  return [tab, new TableChanges(tab)];
}

test("two can leave, the others finish, and the next game is without them", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad", "Cy", "Di"]);
  changes.remove(1);
  changes.remove(2);
  changes.goBack();
  expect([tab.table.game.moves, namesOn(tab)]).toEqual([
    "66H5",
    ["Ann", "Steady Pig (as Dad)", "Cy", "Steady Pig (as Di)"],
  ]);
  startRematch(tab);
  expect(namesOn(tab)).toEqual(["Ann", "Cy"]);
});

test("one of two can leave, and the computer stays for the next game", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad"]);
  changes.remove(1);
  changes.goBack();
  expect(namesOn(tab)).toEqual(["Ann", "Steady Pig (as Dad)"]);
  startRematch(tab);
  expect(namesOn(tab)).toEqual(["Ann", "Steady Pig"]);
});

test("the game that was left is the one brought back, though Resume prefers another", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  tab.newGame();
  tab.play("2");
  changes.remove(1);
  changes.goBack();
  expect(tab.table.game.moves).toBe("2");
});

test("after a reload, or after Resume, the others can still finish without the leaver", () => {
  const [first, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  changes.remove(1);
  const tab = openTable(first);
  expect(new TableChanges(tab).interruption().leavers).toEqual([1]);
  tab.table.resume();
  new TableChanges(tab).goBack();
  expect([tab.table.isComputer(1), new TableChanges(tab).interruption()]).toEqual([
    true,
    undefined,
  ]);
});

test("someone who is removed by mistake and added again has their seat back", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  changes.remove(1);
  changes.add();
  changes.goBack();
  expect(namesOn(tab)).toEqual(["Ann", "Dad", "Cy"]);
});

test("a game against the computer offers no way to finish the family's game without the family", () => {
  const [, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  changes.pairWith("easy");
  expect(changes.interruption()).toBeUndefined();
});

test("a leaver who returns during the same game takes their seat back from the computer", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  changes.remove(1);
  changes.goBack();
  tab.play("H");
  changes.add();
  changes.goBack();
  expect([tab.table.game.moves, namesOn(tab)]).toEqual(["66H5H", ["Ann", "Dad", "Cy"]]);
});

test("after games against the computer, one press brings the whole table back", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  for (const level of ["easy", "steady"]) changes.pairWith(level);
  changes.restoreLargeTable();
  changes.add();
  expect(namesOn(tab)).toEqual(["Ann", "Dad", "Cy", "Player 4"]);
});

test("adding a player and removing them again leaves the game on the board", () => {
  const [tab, changes] = inMidGame(["Ann", "Dad", "Cy"]);
  changes.begin();
  changes.add();
  changes.remove(3);
  expect([tab.table.game.moves, changes.interruption()]).toEqual(["66H5", undefined]);
});
