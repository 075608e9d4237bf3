import fc from "fast-check";
import { expect, test } from "vitest";
import { fromJson, parse } from "../../src/storage/format";
import { RecordSchema, toRecord } from "../../src/storage/record";
import recordsV2 from "../fixtures/records-v2.json";
import recordsV3 from "../fixtures/records-v3.json";
import { anyMatch, damaged, playMoves } from "../support/games";

const RECORD = {
  version: 1,
  id: "a1",
  target: 10,
  players: [{ name: "Ada" }, { name: "" }],
  moves: "34H2",
};

const fromRecord = (data) => parse(RecordSchema, data);
const formatRecord = (match) => JSON.stringify(toRecord(match));
const parseRecord = (text) => parse(fromJson(RecordSchema), text);

const DAILY = { date: "2026-12-25", attempt: "late", zone: 60 };

test("version 2 of the record opens, and is written back as the newest version", () => {
  const matches = recordsV2.map((record) => fromRecord(record).value);
  expect(matches.map(({ game }) => [game.scores, game.toPlay])).toEqual([
    [[9, 0, 12], 2],
    [[0, 11], 1],
    [[0, 7], 0],
  ]);
  expect(matches.map(toRecord)).toEqual(recordsV2.map((record) => ({ ...record, version: 3 })));
});

test("version 1 reads no later field, and is written as the newest version", () => {
  const { value } = fromRecord({ ...RECORD, starter: 1, remote: 1 });
  expect(toRecord(value)).toEqual({ ...RECORD, version: 3, starter: 0, players: value.players });
});

test("version 3 has the rule set and real dice, which version 2 never had", () => {
  const matches = recordsV3.map((record) => fromRecord(record).value);
  expect(matches.map(({ game }) => [game.scores, game.turnTotal])).toEqual([
    [[0, 4], 11],
    [[0, 0, 41], 0],
  ]);
  expect(matches.map(toRecord)).toEqual(recordsV3);
  expect(toRecord(fromRecord({ ...recordsV3[1], version: 2 }).value)).toEqual({
    ...recordsV3[1],
    ruleSet: undefined,
    hasRealDice: undefined,
  });
});

test("a record is replayed through the rules", () => {
  expect(fromRecord(RECORD).value.game).toMatchObject({ scores: [7, 0], turnTotal: 2, toPlay: 1 });
});

test.each([
  ["newer", { version: 4 }],
  ["newer", { version: 3, starter: 0, ruleSet: "hog", moves: "9x" }],
  ["damaged", { version: 3, starter: 0, ruleSet: 2 }],
  ["damaged", { version: 3, starter: 0, ruleSet: "two-dice" }],
  ["damaged", { version: 3, starter: 0, ruleSet: "two-dice", moves: "34", target: 201 }],
  [
    "damaged",
    { version: 3, starter: 0, ruleSet: "big-pig", moves: "34", target: 100, daily: DAILY },
  ],
  ["damaged", { version: 3, starter: 0, remote: 1, hasRealDice: true }],
  ["damaged", { version: 1.5 }],
  ["damaged", { version: 2 }],
  ["damaged", { version: 2, starter: 2 }],
  ["damaged", { version: 2, starter: 0, remote: 2 }],
  ["damaged", { version: 2, starter: 0, helped: "yes" }],
  ["damaged", { version: 2, starter: 0, daily: DAILY }],
  ["damaged", { version: 2, starter: 0, target: 100, daily: { ...DAILY, date: "2026-02-30" } }],
  ["damaged", { version: 0 }],
  ["damaged", { version: "2" }],
  ["damaged", { id: "" }],
  ["damaged", { id: 5 }],
  ["damaged", { id: "a b" }],
  ["damaged", { target: 0 }],
  ["damaged", { target: "10" }],
  ["damaged", { moves: "37" }],
  ["damaged", { moves: "x3" }],
  ["damaged", { moves: 34 }],
  ["damaged", { moves: "664" }],
  ["damaged", { players: [{ name: "" }] }],
  ["damaged", { players: "ab" }],
  ["damaged", { players: [null, null] }],
  ["damaged", { players: [{ name: 5 }, { name: "" }] }],
  ["damaged", { players: [{ name: "W".repeat(25) }, { name: "" }] }],
])("%s: a record with %j", (problem, change) => {
  expect(fromRecord({ ...RECORD, ...change }).problem).toBe(problem);
});

test.each(
  [
    "easy",
    [null],
    [{ from: 0, kind: "clever" }],
    [{ from: -1, kind: "easy" }],
    [{ from: 0.5, kind: "easy" }],
    [
      { from: 2, kind: "easy" },
      { from: 2, kind: "human" },
    ],
  ].map((seatChanges) => ({ seatChanges })),
)("damaged: the seatChanges $seatChanges", ({ seatChanges }) => {
  const players = [{ name: "" }, { name: "", seatChanges }];
  expect(fromRecord({ ...RECORD, players }).problem).toBe("damaged");
});

test("a game may have 20,000 moves and no more", () => {
  expect(fromRecord({ ...RECORD, moves: "H".repeat(20_000) }).problem).toBeUndefined();
  expect(fromRecord({ ...RECORD, moves: "H".repeat(20_001) }).problem).toBe("too-long");
});

test("property: every match survives format and parse", () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      expect(parseRecord(formatRecord(match))).toEqual({ value: match });
    }),
  );
});

test("property: damaged text never throws, and never gives an illegal game", () => {
  const anyText = fc.oneof(damaged(anyMatch.map(formatRecord)), fc.json(), fc.string());
  fc.assert(
    fc.property(anyText, (text) => {
      const { value, problem } = parseRecord(text);
      if (problem) return ["damaged", "newer"].includes(problem);
      const { version, moves, target, players, starter, ruleSet } = JSON.parse(text);
      const seating = version > 1 ? { players: players.length, starter } : undefined;
      expect(value.game).toEqual({
        ...playMoves(moves, target, seating, version === 3 ? ruleSet : undefined),
        moves,
      });
    }),
    { numRuns: 600 },
  );
});
