import { expect, test } from "vitest";
import {
  currentRound,
  isFinished,
  newClassGame,
  nextRound,
  scoreOf,
  sit,
  throwDice,
} from "../../src/classroom/class-game";
import { wisePigSits, wisePigsMean } from "../../src/classroom/wise-pig";
import { countDice, USUAL_RULES } from "../../src/match/class-rules";
import { seededRandom } from "../support/random";

const rulesOf = (changes) => ({ ...USUAL_RULES, hasWisePig: true, ...changes });
const firstSit = (rules, round, banked) =>
  [...Array(40).keys()].find((total) => total > 0 && wisePigSits(rules, { round, banked, total }));

test.each([
  ["greedy", 40.708974],
  ["skunk", 36.291533],
])("its mean over five rounds of %s is %d", (game, mean) => {
  expect(wisePigsMean(rulesOf({ game }))).toBeCloseTo(mean, 6);
});

test("in SKUNK's last round it sits at 19 with nothing banked, 15 with 40, and 10 with 100", () => {
  expect([0, 40, 100].map((banked) => firstSit(rulesOf({ game: "skunk" }), 4, banked))).toEqual([
    19, 15, 10,
  ]);
});

test("in Greedy Pig it sits at 20, 19 or 15, by the losing face", () => {
  expect([1, 2, 6].map((losingFace) => firstSit(rulesOf({ losingFace }), 0, 0))).toEqual([
    20, 19, 15,
  ]);
});

test.each([{ game: "greedy" }, { game: "skunk" }, { game: "skunk", hasSafeStart: true }])(
  "20,000 games of %j agree with its mean, within four standard errors",
  (changes) => {
    const [rules, random] = [rulesOf(changes), seededRandom(7)];
    const scores = Array.from({ length: 20_000 }, () => {
      let game = newClassGame(rules, 1);
      while (!isFinished(game)) {
        const faces = Array.from({ length: countDice(rules) }, () => 1 + Math.floor(6 * random()));
        game = currentRound(game).ending ? nextRound(game) : sit(throwDice(game, faces), 0);
      }
      return scoreOf(game, 1);
    });
    const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const mean = meanOf(scores);
    const error = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)) / scores.length);
    expect(Math.abs(mean - wisePigsMean(rules))).toBeLessThan(4 * error);
  },
);
