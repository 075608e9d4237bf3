// The figures were computed independently.

import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { isOver, newGame } from "../../src/game";
import { betterOf, optionsAt } from "../../src/strategy/chances";
import { estimateOptions, estimateStrengths } from "../../src/strategy/estimate";
import { calculateOdds } from "../../src/strategy/odds";
import { solve } from "../../src/strategy/solver";
import { positionOf } from "../../src/strategy/strategies";
import { anyGameOf } from "../support/games";

const solution = solve(120);
const at = (scores, turnTotal = 0, target = 100) => ({ ...newGame(target), scores, turnTotal });
const sumOf = (values) => values.reduce((sum, value) => sum + value);

test.each([
  ["0.3613 0.3319 0.3069", 24],
  ["0.2739 0.2567 0.2415 0.2279", 26],
  ["0.1846 0.1766 0.1693 0.1626 0.1563 0.1505", 29],
])("at the start the strengths are %s, and the first hold is at %i", (strengths, firstHold) => {
  const scores = strengths.split(" ").map(() => 0);
  expect(
    estimateStrengths(solution, at(scores))
      .map((each) => each.toFixed(4))
      .join(" "),
  ).toBe(strengths);
  const choices = Array.from({ length: 40 }, (_, total) =>
    betterOf(estimateOptions(solution, at(scores, total))),
  );
  expect(choices.indexOf("hold")).toBe(firstHold);
});

test.each([
  [[40, 70, 20], 20, "0.318887", "0.301975"],
  [[40, 70, 20], 30, "0.403812", "0.405589"],
  [[60, 10, 30, 0], 18, "0.812668", "0.810891"],
  [[50, 85, 80, 10, 10, 10], 30, "0.411927", "0.196524"],
])(
  "at %j with %i in hand, rolling gives %s and holding %s, from any seat",
  (scores, total, ...expected) => {
    for (const toPlay of scores.keys()) {
      const turned = scores.map((_, seat) => scores.at(seat - toPlay));
      const { roll, hold } = estimateOptions(solution, { ...at(turned, total), toPlay });
      expect([roll.win.toFixed(6), hold.win.toFixed(6)]).toEqual(expected);
    }
  },
);

test("property: the chances sum to 1, and for two the estimate is the exact answer", () => {
  fc.assert(
    fc.property(anyGameOf("pig"), (game) => {
      expect(sumOf(calculateOdds(solution, game).chances)).toBeCloseTo(1, 12);
      if (isOver(game)) return;
      const pair = { ...game, scores: game.scores.slice(0, 2), toPlay: 0, turnTotal: 0 };
      const [estimate, exact] = [
        estimateOptions(solution, pair),
        optionsAt(solution, positionOf(pair)),
      ];
      for (const choice of ["roll", "hold"])
        expect(estimate[choice].win).toBeCloseTo(exact[choice].win, 12);
    }),
  );
});

describe("at the highest target", () => {
  let largest;
  beforeAll(() => void (largest = solve(1000)), 120_000);

  test.each([[[0, 999, 998]], [[999, 0, 0, 0, 0, 0]], [[0, 950, 0, 999]]])(
    "at %j of 1000, chances far below 1e-16 are still numbers above 0",
    (scores) => {
      const { chances } = calculateOdds(largest, at(scores, 0, 1000));
      expect(Math.min(...chances)).toBeGreaterThan(0);
      expect(Math.min(...chances)).toBeLessThan(1e-17);
      expect(sumOf(chances)).toBeCloseTo(1, 12);
    },
  );

  test("far behind at 1000, the estimate still chooses as the solver does", () => {
    const choiceAt = (total) => betterOf(estimateOptions(largest, at([0, 950], total, 1000)));
    expect([92, 93].map(choiceAt)).toEqual(["roll", "hold"]);
  });
});
