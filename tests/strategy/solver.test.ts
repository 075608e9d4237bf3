// The figures were computed independently, and agree with Neller and Presser's where they give them.

import { expect, test } from "vitest";
import mathematics from "../../docs/mathematics.md?raw";
import { RULE_SETS } from "../../src/house-rules";
import { bestChoice, optionsAt } from "../../src/strategy/chances";
import { duel } from "../../src/strategy/duel";
import { solve } from "../../src/strategy/solver";
import { holdAt, simpleLimits } from "../../src/strategy/strategies";
import { cellOf } from "../../src/strategy/turn";
import { valueIteration } from "../support/value-iteration";

const solution = solve(500);
const perfect = (position) => bestChoice(solution, position);
const range = (length) => Array.from({ length }, (_, index) => index);

function at(score, otherScore, turnTotal, target = 100) {
  return { need: target - score, otherNeed: target - otherScore, turnTotal };
}

function firstHold({ need, otherNeed }) {
  return solution.firstHold[cellOf(solution, need, otherNeed)];
}

test.each([
  [1, "0.857142857143"],
  [2, "0.857142857143"],
  [10, "0.709424322598"],
  [50, "0.546150844167"],
  [100, "0.530592725274"],
  [200, "0.521529324244"],
])("at target %i the first player wins with chance %s", (target, chance) => {
  const opening = at(0, 0, 0, target);
  expect(optionsAt(solve(target), opening).roll.win.toFixed(12)).toBe(chance);
  expect(optionsAt(solution, opening).roll.win.toFixed(12)).toBe(chance);
});

test("known positions", () => {
  const chances = (position) =>
    Object.values(optionsAt(solution, position)).map(({ win }) => win.toFixed(6));
  expect(optionsAt(solution, at(0, 4, 0)).roll.win.toFixed(10)).toBe("0.5015947430");
  expect(chances(at(41, 49, 22))).toEqual(["0.601274", "0.602305"]);
  expect(chances(at(41, 49, 27))).toEqual(["0.655582", "0.655365"]);
  expect([at(0, 0, 0), at(70, 70, 0), at(400, 0, 0, 500)].map(firstHold)).toEqual([21, 0, 11]);
});

test("in 2,503 pairs of scores, rolling is right again above the first hold", () => {
  const pairs = range(100).flatMap((score) => range(100).map((other) => at(score, other, 0)));
  const rollsAgain = pairs.filter((start) => {
    const choices = range(start.need).map((turnTotal) => perfect({ ...start, turnTotal })[0]);
    expect(Math.max(choices.indexOf("h"), 0)).toBe(firstHold(start));
    return choices.join("").includes("hr");
  });
  expect(rollsAgain).toHaveLength(2503);
});

test("every position at target 30 agrees with value iteration", () => {
  const expected = valueIteration(30, 1e-14);
  const errors = range(30).flatMap((i) =>
    range(30).flatMap((j) =>
      range(30 - i).map((k) => {
        const position = at(i, j, k, 30);
        const { win, lose } = optionsAt(solution, position)[perfect(position)];
        return Math.abs(win - expected(i, j, k)) + Math.abs(win + lose - 1);
      }),
    ),
  );
  expect(errors).toHaveLength(13_950);
  expect(Math.max(...errors)).toBeLessThan(1e-12);
});

test.each([
  [20, "0.571498", "0.508342"],
  [25, "0.551274", "0.490865"],
])("perfect play against hold at %i wins %s first and %s second", (limit, first, second) => {
  expect(duel(perfect, holdAt(limit), 100).toFixed(6)).toBe(first);
  expect((1 - duel(holdAt(limit), perfect, 100)).toFixed(6)).toBe(second);
});

test("a duel of two perfect players gives the solver's own figure", () => {
  expect(duel(perfect, perfect, 50).toFixed(12)).toBe("0.546150844167");
});

test("the docs state each level's strength", () => {
  const [easy, steady] = Object.values(simpleLimits(RULE_SETS.pig))
    .map(holdAt)
    .map((level) => (duel(level, perfect, 100) + 1 - duel(perfect, level, 100)) / 2);
  expect((1 - easy).toFixed(3)).toBe("0.701");
  const stated = [...mathematics.matchAll(/holds at \d+ +\| ([\d.]+)%/g)].map(
    ([, percent]) => percent,
  );
  expect(stated).toEqual([easy, steady].map((chance) => (100 * chance).toFixed(1)));
});

test("a duel that neither player ever rolls in is no win", () => {
  expect(duel(holdAt(0), holdAt(0), 10)).toBe(0);
});
