import fc from "fast-check";
import { expect, test } from "vitest";
import { newGame } from "../../src/game";
import { calculateOdds } from "../../src/strategy/odds";
import { reviewGame, totalOf, judgeWin, worstChoices } from "../../src/strategy/review";
import { solve } from "../../src/strategy/solver";
import { holdAt } from "../../src/strategy/strategies";
import { chanceText, gradeOf } from "../../src/views/chance-words";
import { playOut } from "../support/archive";
import { banking, playMoves } from "../support/games";
import { seededRandom } from "../support/random";
import { valueIteration } from "../support/value-iteration";

const solution = solve(250);
const review = (moves, target) => reviewGame(solution, playMoves(moves, target));

test.each([1, 7, 50, 100, 250])("property: luck and costs add up to the result at %i", (target) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const erratic = () => (random() < 0.25 ? "hold" : "roll");
      const game = playOut(target, [erratic, erratic], random);
      const moves = reviewGame(solution, game);
      const gains = [0, 1].map((player) => {
        const own = moves.filter((move) => move.player === player);
        return totalOf(own, "luck") - totalOf(own, "cost");
      });
      for (const player of [0, 1]) {
        const start = calculateOdds(solution, newGame(target)).chances[player];
        const end = start + gains[player] - gains[1 - player];
        expect(Math.abs(end - Number(game.winner === player))).toBeLessThan(1e-9);
      }
    }),
    { numRuns: 40 },
  );
});

test("property: a choice costs what value iteration says, so perfect play costs nothing", () => {
  const chance = valueIteration(30, 1e-14);
  const afterHold = (own, other, total) => 1 - chance(other, own + total, 0);
  const byValueIteration = ({ need, otherNeed, turnTotal }) => {
    const position = [30 - need, 30 - otherNeed, turnTotal];
    return afterHold(...position) > chance(...position) - 1e-12 ? "hold" : "roll";
  };
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 12 }), (seed, limit) => {
      const game = playOut(30, [byValueIteration, holdAt(limit)], seededRandom(seed));
      for (const { player, choice, cost, before } of reviewGame(solution, game)) {
        const position = [before.scores[player], before.scores[1 - player], before.turnTotal];
        if (player === 0) expect(cost).toBe(0);
        else if (choice === "hold")
          expect(cost).toBeCloseTo(chance(...position) - afterHold(...position), 10);
      }
    }),
    { numRuns: 40 },
  );
});

test.each([
  [5, "H", "4.03", "Blunder"],
  [10, "H", "2.23", "Mistake"],
  [15, "H", "0.86", "Slip"],
  [20, "H", "0.06", "Close call"],
  [25, "2", "0.63", "Slip"],
  [30, "2", "1.34", "Mistake"],
  [40, "2", "2.67", "Mistake"],
])("at 0–0 with %i in hand, %s costs %s points: %s", (total, move, points, grade) => {
  const { cost } = review(banking(total).replace("H", move)).at(-1);
  expect([(100 * cost).toFixed(2), gradeOf(cost)]).toEqual([points, grade]);
});

test("the luck of the six faces sums to nothing", () => {
  const lucks = [..."123456"].map((face) => review(`66${face}`).at(-1).luck);
  expect(lucks[0]).toBeLessThan(-0.05);
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 12);
});

test("the worst choices are the costliest ones", () => {
  const moves = review("2H66666661555H");

  expect(worstChoices(moves, 2).map(({ index }) => index)).toEqual([1, 9]);
});

test.each([
  ["luck", "66666", 30],
  ["skill", "6666H" + "H1".repeat(8) + "H6", 30],
  ["luck-and-skill", "1H66666", 30],
  ["luck-despite-choices", "H166666", 30],
])("the verdict is %s for %s", (verdict, moves, target) => {
  expect(judgeWin(review(moves, target), 0)).toBe(verdict);
});

test("an open game is never 0% or 100%", () => {
  const texts = [0, 0.0004, 0.0005, 0.5306, 0.9994, 0.9995, 1].map((chance) =>
    chanceText(chance, newGame()),
  );
  expect(texts).toEqual(["<0.1%", "<0.1%", "0.1%", "53.1%", "99.9%", ">99.9%", ">99.9%"]);
  expect([0, 1].map((chance) => chanceText(chance, playMoves("6", 5)))).toEqual(["0%", "100%"]);
});
