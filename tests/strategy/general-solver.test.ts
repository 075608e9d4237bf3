import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newGameFrom, RULE_SET_IDS } from "../../src/house-rules";
import { applyMoves } from "../../src/match/replay";
import { betterOf } from "../../src/strategy/chances";
import { solveAnyRules } from "../../src/strategy/general-solver";
import { calculateOdds, calculateOptions } from "../../src/strategy/odds";
import { reviewGame, totalOf } from "../../src/strategy/review";
import { anyGameOf } from "../support/games";
import { twoDiceValueIteration, valueIteration } from "../support/value-iteration";

const REFERENCES = {
  "two-dice": {
    openings: [0.537558982, 0.519558894, 0.50762742],
    options: [
      [0.576011, 0.575652],
      [0.776832, 0.772003],
      [0.42146, 0.421505],
    ],
    firstHolds: [21, 14, 25, 7],
  },
  "big-pig": {
    openings: [0.549322379, 0.535963071, 0.52528972],
    options: [
      [0.596317, 0.583089],
      [0.794293, 0.764444],
      [0.399998, 0.384686],
    ],
    firstHolds: [27, 19, 35, undefined],
  },
};

describe.each(Object.entries(REFERENCES))("%s", (ruleSet, { openings, options, firstHolds }) => {
  const solution = solveAnyRules({ ruleSet, target: 100 });
  const optionsAt = (own, other, turnTotal) =>
    calculateOptions(solution, {
      ...newGameFrom({ ruleSet, target: 100 }),
      scores: [own, other],
      turnTotal,
    });

  test("the first player's chance, to 50, 100 and 200", () => {
    const chances = [50, 100, 200].map((target) => solveAnyRules({ ruleSet, target }).win.at(-1));
    expect(chances.map((chance) => Number(chance.toFixed(9)))).toEqual(openings);
  });

  test("the chances after rolling and after holding", () => {
    const found = [optionsAt(0, 0, 20), optionsAt(60, 30, 12), optionsAt(30, 60, 24)];
    expect(
      found.map(({ roll, hold }) => [roll, hold].map(({ win }) => Number(win.toFixed(6)))),
    ).toEqual(options);
  });

  test("where perfect play first holds", () => {
    const firstHold = ([own, other]) =>
      [...Array(100 - own).keys()].find(
        (total) => betterOf(optionsAt(own, other, total)) === "hold",
      );
    expect(
      [
        [0, 0],
        [50, 0],
        [0, 50],
        [80, 0],
      ].map(firstHold),
    ).toEqual(firstHolds);
  });
});

describe.each(RULE_SET_IDS)("%s", (ruleSet) => {
  test("every position to 30 agrees with plain value iteration", () => {
    const target = 30;
    const solution = solveAnyRules({ ruleSet, target });
    const chance =
      ruleSet === "pig"
        ? valueIteration(target, 1e-13)
        : twoDiceValueIteration(ruleSet, target, 1e-13);
    let worst = 0;
    for (let own = 0; own < target; own++)
      for (let other = 0; other < target; other++)
        for (let turnTotal = 0; own + turnTotal < target; turnTotal++) {
          const game = { ...newGameFrom({ ruleSet, target }), scores: [own, other], turnTotal };
          worst = Math.max(
            worst,
            Math.abs(calculateOdds(solution, game).chances[0] - chance(own, other, turnTotal)),
          );
        }
    expect(worst).toBeLessThan(1e-9);
  });

  test("property: a review's luck and costs add up to the result", () => {
    const config = { ruleSet, target: 40 };
    const solution = solveAnyRules(config);
    fc.assert(
      fc.property(anyGameOf(ruleSet), (played) => {
        const game = applyMoves(newGameFrom(config), played.moves + "66".repeat(7));
        const moves = reviewGame(solution, game);
        const [own, other] = [0, 1].map((seat) => moves.filter(({ player }) => player === seat));
        const net = (each) => totalOf(each, "luck") - totalOf(each, "cost");
        expect(moves[0].chance.before + net(own) - net(other)).toBeCloseTo(1 - game.winner, 8);
      }),
    );
  });

  test("with three players the chances sum to 1, and the leader has the best", () => {
    const config = { ruleSet, target: 40 };
    const { chances } = calculateOdds(solveAnyRules(config), {
      ...newGameFrom(config, { players: 3, starter: 0 }),
      scores: [0, 30, 0],
    });
    expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1, 12);
    expect(Math.max(...chances)).toBe(chances[1]);
  });

  test("progress rises to the end", () => {
    const reports = [];
    solveAnyRules({ ruleSet, target: 20 }, (fraction) => reports.push(fraction));
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect([reports[0] < 0.2, reports.at(-1)]).toEqual([true, 1]);
  });
});
