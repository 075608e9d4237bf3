import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "../../../src/lib/numbers";
import { CHANCE_OF_A_ONE, playRuns, rollsAfter } from "../../../src/strategy/lab/runs";
import { DICE_GAMES, exactTurn, meanOf, playTurns } from "../../../src/strategy/lab/turns";
import { dieShowing, seededDie } from "../../support/random";

const meanFor = (game, rule) => meanOf(exactTurn(DICE_GAMES[game], rule));

test.each([
  ["pig", { holdAt: 10 }, 6.873714],
  ["pig", { holdAt: 15 }, 7.847597],
  ["pig", { holdAt: 25 }, 7.997182],
  ["pig", { holdAt: 20 }, 8.141795],
  ["pig", { holdAt: 21 }, 8.141795],
  ["pig", { rollTimes: 5 }, 8.037551],
  ["pig", { rollTimes: 6 }, 8.037551],
  ["losing-2", { holdAt: 19 }, 7.785112],
  ["losing-2", { holdAt: 20 }, 7.785112],
  ["losing-6", { holdAt: 15 }, 6.153738],
  ["losing-6", { holdAt: 16 }, 6.153738],
  ["two-dice", { holdAt: 19 }, 8.096993],
])("in %s, the rule %o makes %f points a turn", (game, rule, mean) => {
  expect(meanFor(game, rule)).toBeCloseTo(mean, 6);
});

test("holding at 20 scores 0, or 20 to 25, with the known chances", () => {
  const chances = exactTurn(DICE_GAMES.pig, { holdAt: 20 }).map((chance) => +chance.toFixed(6));
  expect(chances).toEqual([
    0.624541,
    ...Array(19).fill(0),
    0.099713,
    0.094991,
    0.074189,
    0.054196,
    0.035198,
    0.017173,
  ]);
});

test("a turn has one roll at least, whatever its rule", () => {
  expect(meanFor("pig", { holdAt: 0 })).toBeCloseTo(20 / 6, 12);
  expect(playTurns(DICE_GAMES.pig, { rollTimes: 0 }, 1, dieShowing("4"))[4]).toBe(1);
});

test("a rule that never stops is refused", () => {
  expect(() => playTurns(DICE_GAMES.pig, {}, 1, seededDie(1))).toThrow("needs a number");
});

test("for any game and rule, 20,000 turns give each score within five standard errors of its exact chance", () => {
  const turns = 20_000;
  const rules = fc.oneof(
    fc.record({ holdAt: fc.integer({ min: 1, max: 100 }) }),
    fc.record({ rollTimes: fc.integer({ min: 1, max: 30 }) }),
  );
  const games = fc.constantFrom(...Object.values(DICE_GAMES));
  const agrees = fc.property(games, rules, fc.nat(), (game, rule, seed) => {
    const [seen, exact] = [playTurns(game, rule, turns, seededDie(seed)), exactTurn(game, rule)];
    // A score that is expected less than once may still come up a time or two.
    const isFar = (count, score) =>
      Math.abs(count - turns * exact[score]) >
      5 * Math.sqrt(turns * exact[score]) + (exact[score] > 0 ? 2 : 0);
    expect([sumOf(seen), seen.length]).toEqual([turns, exact.length]);
    expect(sumOf(exact)).toBeCloseTo(1, 12);
    expect(seen.filter(isFar)).toEqual([]);
  });
  fc.assert(agrees, { seed: 23, numRuns: 80 });
});

test("each roll counts once, after the run of good rolls before it", () => {
  const tally = playRuns(3, dieShowing("4512611"));
  expect([0, 1, 2, 3].map((run) => rollsAfter(tally, run))).toEqual([
    { rolls: 3, ones: 1 },
    { rolls: 2, ones: 0 },
    { rolls: 2, ones: 2 },
    { rolls: 0, ones: 0 },
  ]);
});

test("after a run of any length, about one roll in six is a 1", () => {
  const tally = playRuns(200_000, seededDie(5));
  for (let run = 0; run < 10; run++) {
    const { rolls, ones } = rollsAfter(tally, run);
    expect(ones / rolls).toBeCloseTo(CHANCE_OF_A_ONE, 2);
  }
});
