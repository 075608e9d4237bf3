import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readEntries } from "../../../src/strategy/lab";
import {
  chanceAgainstPerfect,
  exactDuel,
  exactTournament,
  playTournament,
} from "../../../src/strategy/lab/tournament";
import { dieShowing, seededDie } from "../../support/random";

const YELLOW = "hold at if(max(mine, theirs) >= 71, 100, 21 + round((theirs - mine) / 8))";
const entriesOf = (...lines) => readEntries(lines.join("\n")).entries;

const strategies = fc.oneof(
  fc.integer({ min: 0, max: 110 }).map((limit) => `hold at ${limit}`),
  fc.integer({ min: 1, max: 12 }).map((rolls) => `roll ${rolls} times`),
  fc
    .tuple(fc.integer({ min: 5, max: 35 }), fc.integer({ min: 1, max: 12 }))
    .map(([base, step]) => `hold at ${base} + (theirs - mine) / ${step}`),
);

test.each([
  ["hold at 20", [0.534698, 0.520034, 0.556921, 0.486602]],
  [YELLOW, [0.577969, 0.554191, 0.590148, 0.530647]],
])("moving first, %s wins as often as is known", (line, chances) => {
  const [one, ...others] = entriesOf(line, "hold at 20", "hold at 25", "roll 5 times", YELLOW);
  expect(others.map((two) => +exactDuel(one, two).movingFirst.toFixed(6))).toEqual(chances);
});

test("a pair's exact share is the mean of its two starts", () => {
  const shares = exactTournament(entriesOf("hold at 20", YELLOW));
  const share = (0.486602 + 1 - 0.577969) / 2;
  expect(shares).toEqual([
    [0.5, expect.closeTo(share, 5)],
    [expect.closeTo(1 - share, 5), 0.5],
  ]);
});

test("perfect play against itself wins 53.06% of the games that it starts", () => {
  const [perfect] = entriesOf("perfect");
  expect(exactDuel(perfect, perfect).movingFirst).toBeCloseTo(0.5306, 4);
  expect(chanceAgainstPerfect(perfect)).toBeCloseTo(0.5, 12);
});

test("perfect play loses to no entry on average", () => {
  const losesToPerfect = fc.property(strategies, (line) => {
    expect(chanceAgainstPerfect(entriesOf(line)[0])).toBeLessThan(0.5);
  });
  fc.assert(losesToPerfect, { seed: 23, numRuns: 150, examples: [[YELLOW]] });
});

test("for any two entries, 4,000 games come within five standard errors of the exact share", () => {
  const games = 4000;
  const agrees = fc.property(strategies, strategies, fc.nat(), (one, two, seed) => {
    const entries = entriesOf(one, two);
    const [seen, exact] = [
      playTournament(entries, games, seededDie(seed))[0][1],
      exactTournament(entries)[0][1],
    ];
    expect(Math.abs(seen - exact)).toBeLessThan(
      5 * Math.sqrt((exact * (1 - exact)) / games) + 1 / games,
    );
  });
  const examples = [
    ["perfect", "hold at 15", 1],
    ["hold at 0", "hold at 1000", 2],
  ];
  fc.assert(agrees, { seed: 23, numRuns: 30, examples });
});

test("the two of a pair take turns to start", () => {
  const shares = playTournament(
    entriesOf("hold at 100", "hold at 100"),
    2,
    dieShowing("6".repeat(34)),
  );
  expect(shares[0][1]).toBe(0.5);
});

test("the script in the manual prints what the manual says", () => {
  const [, script] = /```ts\n([^]*?)```/.exec(
    readFileSync("docs/mathematics.md", "utf8").split("## The lab")[1],
  );
  const printed = execFileSync("node", ["--import=tsx", "--input-type=module", "-e", script], {
    encoding: "utf8",
  });
  expect(printed.trim().split("\n")).toEqual(
    [...script.matchAll(/\/\/ (.*)/g)].map(([, said]) => said),
  );
});
