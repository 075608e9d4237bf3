import { describe, expect, test } from "vitest";
import { Scoreboard } from "../../../src/features/result/scoreboard";
import { TableChanges } from "../../../src/features/ways-to-play/table-changes";
import eveningV1 from "../../fixtures/evening-v1.json?raw";
import leftByRelease2 from "../../fixtures/storage-v2.json";
import winsV1 from "../../fixtures/wins-v1.json?raw";
import { fakeStorage, openTable, seatPeople } from "../../support/table";

const HOUR_MS = 3_600_000;

function openEvening({ local, clock = { time: new Date(2026, 11, 25, 21) } } = {}) {
  const tab = openTable({ local, now: () => clock.time });
  const scoreboard = new Scoreboard(tab);

  function win(...seats) {
    for (const seat of seats) {
      tab.newGame();
      tab.play("H".repeat(seat) + "6".repeat(17));
    }
  }

  const wins = () => scoreboard.winsIn(tab.table.match);
  return { ...tab, clock, scoreboard, changes: new TableChanges(tab), win, wins };
}

/** Ann has won twice, and Dad once. */
function family(names = ["Ann", "Dad", "Cy"]) {
  const evening = seatPeople(openEvening(), names);
  evening.win(0, 1, 0);
  return evening;
}

test.each([
  ["someone leaves", ({ changes }) => changes.remove(2), [2, 1]],
  ["the leader leaves", ({ changes }) => changes.remove(0), [1, 0]],
  ["someone joins", ({ changes }) => changes.add(), [2, 1, 0, 0]],
  ["a name is corrected", ({ changes }) => changes.rename(0, "Anne"), [2, 1, 0]],
  [
    "two swap seats by typing their names",
    ({ changes }) => ["Dad", "Ann"].forEach((name, seat) => changes.rename(seat, name)),
    [1, 2, 0],
  ],
  [
    "all move round by one",
    ({ changes }) => ["Cy", "Ann", "Dad"].forEach((name, seat) => changes.rename(seat, name)),
    [0, 2, 1],
  ],
  [
    "Gran takes Ann's seat, and Ann a new one",
    ({ changes }) => (changes.rename(0, "Gran"), changes.add(), changes.rename(3, "Ann")),
    [0, 1, 0, 2],
  ],
  [
    "a second Ann joins, and the first adds a letter",
    ({ changes }) => (changes.add(), changes.rename(3, "Ann"), changes.rename(0, "Ann K")),
    [2, 1, 0, 0],
  ],
  ["a seat goes to the computer", ({ changes }) => changes.setKind(1, "easy"), [2, 1, 0]],
  ["the leader plays the computer", ({ changes }) => changes.pairWith("easy"), [2, 0]],
])("the wins stay with their people when %s, and after a reload", (_, change, wins) => {
  const evening = family();
  change(evening);
  expect([evening.wins(), openEvening(evening).wins()]).toEqual([wins, wins]);
});

test.each([
  [5.9, [2, 1, 0]],
  [6, [0, 0, 0]],
])("%s hours after the last game, past midnight, the wins are %j", (hours, wins) => {
  const evening = family();
  evening.clock.time = new Date(evening.clock.time.getTime() + hours * HOUR_MS);
  expect(evening.wins()).toEqual(wins);
  evening.win(2);
  expect(evening.wins()).toEqual(wins.with(2, 1));
});

describe("when Dad has left", () => {
  function withoutDad() {
    const evening = family();
    evening.changes.rename(1, "D’Arcy");
    evening.changes.remove(1);
    return evening;
  }

  test("a latecomer who types over his name doesn't get his wins, and he does when he is back", () => {
    const { changes, wins, win } = withoutDad();
    changes.add();
    changes.rename(2, "Zed");
    win(2);
    changes.add();
    changes.rename(3, "  d'ARCY ");
    expect(wins()).toEqual([2, 0, 1, 1]);
  });

  test("his wins stay his through a new name, once he has played again", () => {
    const { changes, wins, play } = withoutDad();
    changes.add();
    play("4");
    changes.rename(2, "Papa");
    expect(wins()).toEqual([2, 0, 1]);
  });

  test("and comes back in Ann's seat, he has his own wins, and hers wait for her", () => {
    const { changes, wins, play } = withoutDad();
    changes.rename(0, "Dad");
    play("4");
    changes.add();
    changes.rename(2, "Ann");
    expect(wins()).toEqual([1, 0, 2]);
  });

  test("the computer that finishes his game wins for itself", () => {
    const { changes, wins, play, newGame } = family();
    newGame();
    play("H");
    changes.remove(1);
    changes.goBack();
    expect(wins()).toEqual([2, 0, 0]);
    play("6".repeat(17));
    expect(wins()).toEqual([2, 1, 0]);
    changes.add();
    expect(wins()).toEqual([2, 0, 1]);
  });
});

test("two people with one name keep their own wins, when one leaves too", () => {
  const { changes, wins } = family(["Sam", "Sam", "Cy"]);
  changes.remove(0);
  expect(wins()).toEqual([1, 0]);
  changes.add();
  changes.rename(2, "sam");
  expect(wins()).toEqual([1, 0, 2]);
});

test("a game by link is no part of the evening", () => {
  const evening = family(["Ann", "Dad"]);
  evening.newGame();
  evening.table.putOnBoard({ ...evening.table.match, remote: 1 });
  evening.play("6".repeat(17));
  evening.newGame();
  expect(evening.wins()).toEqual([2, 1]);
});

test("clearing can be undone", () => {
  const { scoreboard, wins } = family();
  const undo = scoreboard.clear();
  expect(wins()).toEqual([0, 0, 0]);
  undo();
  expect(wins()).toEqual([2, 1, 0]);
});

test("version 1 of the evening opens", () => {
  const clock = { time: new Date(JSON.parse(eveningV1).lastWinAt) };
  expect(openEvening({ local: fakeStorage({ "pig:evening": eveningV1 }), clock }).wins()).toEqual([
    2, 0,
  ]);
});

describe("the wins that release 2 stored", () => {
  const settings = '{"version":1,"names":["Zoë",""]}';

  test("carry on that day, and stay cleared once they are cleared", () => {
    const evening = openEvening({
      local: fakeStorage({ "pig:wins": winsV1, "pig:settings": settings }),
    });
    evening.win(1);
    expect(evening.wins()).toEqual([2, 2]);
    evening.scoreboard.clear();
    expect(openEvening(evening).wins()).toEqual([0, 0]);
  });

  test.each([
    [5.5, [2, 1, 0, 0]],
    [30, [0, 0, 0, 0]],
  ])("%s hours after its last game are %j", (hours, wins) => {
    const { local } = leftByRelease2;
    const clock = { time: new Date(Date.parse(local["pig:latest-finish"]) + hours * HOUR_MS) };
    expect(openEvening({ local: fakeStorage(local), clock }).wins()).toEqual(wins);
  });
});
