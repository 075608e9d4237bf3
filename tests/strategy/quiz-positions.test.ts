import { expect, test } from "vitest";
import { dailyPositions, weighChoices } from "../../src/strategy/quiz-positions";
import pinned from "../fixtures/five-calls.json";
import { solution } from "../support/daily";
import { valueIteration } from "../support/value-iteration";
import { yearOfCalls } from "../support/year-of-calls";

const year = yearOfCalls(solution);
const chance = valueIteration(100, 1e-12);

/** By the published method, and not by the solver that chose the call. */
function gainOfRolling({ own, other, turnTotal }) {
  const afterFace = (face) =>
    own + turnTotal + face >= 100 ? 1 : chance(own, other, turnTotal + face);
  const roll = [2, 3, 4, 5, 6].reduce(
    (sum, face) => sum + afterFace(face),
    1 - chance(other, own, 0),
  );
  return roll / 6 - (1 - chance(other, own + turnTotal, 0));
}

test("the calls of the pinned dates never change", () => {
  const textOf = (call) => `${Object.values(call).join()} ${weighChoices(solution, call).best}`;
  for (const [date, calls] of Object.entries(pinned))
    expect(dailyPositions(solution, date).map(textOf)).toEqual(calls);
});

test("in a year, every wrong choice costs 0.5 to 3 points", () => {
  const costs = year.flat().map((call) => Math.abs(gainOfRolling(call)));
  expect(costs).toHaveLength(365 * 5);
  expect(Math.min(...costs)).toBeGreaterThanOrEqual(0.005);
  expect(Math.max(...costs)).toBeLessThanOrEqual(0.03);
});

test("no day repeats a position, or has a score that no game can reach", () => {
  // Left to chance, this date would draw one position twice.
  const days = [...year, dailyPositions(solution, "2027-02-08")];
  expect(days.filter((calls) => new Set(calls.map(JSON.stringify)).size !== 5)).toEqual([]);
  expect(days.flat().filter(({ own, other }) => own === 1 || other === 1)).toEqual([]);
});

test.each([
  ["always rolling", () => true],
  ["always holding", () => false],
  ["holding at 20", ({ turnTotal }) => turnTotal < 20],
  ["its opposite", ({ turnTotal }) => turnTotal >= 20],
])("%s gets about half of a year's calls right", (_, rolls) => {
  const right = year.flat().filter((call) => rolls(call) === gainOfRolling(call) > 0);
  expect(Math.abs(right.length / (365 * 5) - 0.5)).toBeLessThan(0.1);
});
