import { expect, test } from "vitest";
import { bestChoice } from "../../src/strategy/chances";
import { accuracyOf, reviewGame, turnCostsOf } from "../../src/strategy/review";
import { holdAt } from "../../src/strategy/strategies";
import { playOut } from "../support/archive";
import { solution } from "../support/daily";
import { playMoves } from "../support/games";
import { seededRandom } from "../support/random";
import { valueIteration } from "../support/value-iteration";

const GAMES = 1500;

// The averages were computed independently, before the floor at 0.
test.each([
  [10, 79.75],
  [15, 91.41],
  [20, 96.11],
  [25, 97.85],
])(
  "holding at %i against perfect play averages %f, within three standard errors",
  (limit, average) => {
    const random = seededRandom(limit);
    const strategies = [holdAt(limit), (position) => bestChoice(solution, position)];
    const accuracies = Array.from({ length: GAMES }, () =>
      accuracyOf(reviewGame(solution, playOut(100, strategies, random)), 0),
    );
    const mean = accuracies.reduce((sum, each) => sum + each) / GAMES;
    const error = Math.hypot(...accuracies.map((each) => each - mean)) / GAMES;
    expect(Math.abs(mean - average)).toBeLessThan(3 * error);
  },
);

test("one game, worked out by value iteration", () => {
  const chance = valueIteration(20, 1e-14);
  // The first seat's only errors are its holds: at 0–0 with 5, and at 5–0 with 6.
  const costs = [
    chance(0, 0, 5) - (1 - chance(0, 5, 0)),
    chance(5, 0, 6) - (1 - chance(0, 11, 0)),
    0,
  ];
  const moves = reviewGame(solution, playMoves("5H16H154", 20));
  expect(accuracyOf(moves, 0)).toBeCloseTo(100 - 100 * (costs[0] + costs[1]), 9);
  expect(turnCostsOf(moves, 0)).toEqual(costs.map((cost) => expect.closeTo(cost, 11)));
});

test("accuracy is never below 0", () => {
  expect(accuracyOf(reviewGame(solution, playMoves("H".repeat(60))), 0)).toBe(0);
});
