import { describe, expect, test } from "vitest";
import { findHabit, findMistakes, listPeopleHere } from "../../../src/features/practice/own-play";
import { blankDay } from "../../../src/storage/day";
import { bestChoice } from "../../../src/strategy/chances";
import { HABITS, kindsToPractise } from "../../../src/strategy/habits";
import { dailyPositions, pickPosition, weighChoices } from "../../../src/strategy/quiz-positions";
import { holdAt } from "../../../src/strategy/strategies";
import { playOut } from "../../support/archive";
import { solution } from "../../support/daily";
import { seededRandom } from "../../support/random";

const perfect = (position) => bestChoice(solution, position);
const person = (name = "") => ({ name, seatChanges: [] });
const computer = { name: "", seatChanges: [{ from: 0, kind: "perfect" }] };

function habitOf(strategy, { games = 20, days = 0, seed = 1, terms = {} } = {}) {
  const random = seededRandom(seed);
  const seats = Array.from({ length: games }, (_, id) => {
    const game = playOut(100, [strategy, perfect], random);
    return { player: 0, match: { id: `g${id}`, players: [person(), computer], game, ...terms } };
  });
  const played = Array.from({ length: days }, (_, day) =>
    callsPlayed(`2027-01-${10 + day}`, strategy),
  );
  return findHabit(findMistakes(solution, { seats, days: played }));
}

function callsPlayed(date, strategy) {
  const isRight = (call) =>
    strategy({ need: 100 - call.own, otherNeed: 100 - call.other, turnTotal: call.turnTotal }) ===
    weighChoices(solution, call).best;
  return { ...blankDay(date), calls: dailyPositions(solution, date).map(isRight) };
}

describe.each([1, 2, 3, 4, 5])("over 20 games, with seed %i,", (seed) => {
  test.each([
    [10, "early"],
    [15, "early"],
    [30, "late"],
    [40, "late"],
  ])("holding at %i is told that it is %s", (limit, name) => {
    expect(habitOf(holdAt(limit), { seed }).name).toBe(name);
  });

  test.each([20, 22, 25])("holding at %i, whatever the score, is told to watch it", (limit) => {
    expect(habitOf(holdAt(limit), { seed }).needsScores).toBe(true);
  });

  test("perfect play is told nothing", () => {
    expect(habitOf(perfect, { seed, days: 10 })).toBeUndefined();
  });
});

test("someone who is timid only when behind is told just that", () => {
  const timid = (at) => (at.need > at.otherNeed && at.turnTotal >= 20 ? "hold" : perfect(at));
  expect(habitOf(timid).name).toBe("behind");
});

test("calls alone can show a habit", () => {
  expect(habitOf(holdAt(20), { games: 0, days: 7 }).needsScores).toBe(true);
});

test("two games are too little to go on, and games with the coach say nothing", () => {
  expect(habitOf(holdAt(10), { games: 2 })).toBeUndefined();
  expect(habitOf(holdAt(10), { terms: { helped: true } })).toBeUndefined();
});

test.each(HABITS)(
  "practice at $name keeps to such positions, and mostly wants the other choice",
  (habit) => {
    const calls = Array.from({ length: 90 }, (_, seed) =>
      pickPosition(solution, `${seed}`, kindsToPractise(habit)),
    );
    const asUsual = calls.filter((call) => weighChoices(solution, call).best === habit.choice);
    expect(calls.every(habit.fits)).toBe(true);
    expect(Math.abs(asUsual.length - 30)).toBeLessThan(14);
  },
);

test.each([
  ["each person by name", [person("Bo"), person("ADA")], {}, ["Bo 0", "ADA 1"]],
  ["never the computer", [computer, person()], {}, ["Player 2 1"]],
  ["never the friend by link", [person("Bo"), person("Ada")], { friendSeat: 0 }, ["Ada 1"]],
])("Practise can read the games of %s", (_, players, terms, people) => {
  const game = playOut(20, [holdAt(9), holdAt(9)], seededRandom(1));
  const found = listPeopleHere([{ id: "a", players, game, ...terms }]);
  expect(found.map(({ name, seats }) => `${name} ${seats[0].player}`)).toEqual(people);
});
