// @vitest-environment jsdom

import { expect, test } from "vitest";
import { createComputer } from "../src/features/computer";
import { countMoves, lastThrow, turnsOf } from "../src/match/replay";
import { playMoves } from "./support/games";

const play = (ruleSet, moves, target = 100) =>
  playMoves(moves.replaceAll(" ", ""), target, undefined, ruleSet);

test.each([
  ["two-dice", "34", { turnTotal: 7, toPlay: 0 }],
  ["two-dice", "44", { turnTotal: 8, toPlay: 0 }],
  ["two-dice", "65 H H 34 51", { scores: [11, 0], turnTotal: 0, toPlay: 1 }],
  ["two-dice", "65 H 22 H 34 11", { scores: [0, 4], turnTotal: 0, toPlay: 1 }],
  ["big-pig", "34", { turnTotal: 7, toPlay: 0 }],
  ["big-pig", "44", { turnTotal: 16, toPlay: 0 }],
  ["big-pig", "34 11", { turnTotal: 32, toPlay: 0 }],
  ["big-pig", "65 H H 34 16", { scores: [11, 0], turnTotal: 0, toPlay: 1 }],
  ["big-pig", "11 11 11 11", { scores: [100, 0], winner: 0 }],
])("%s after %s", (ruleSet, moves, expected) => {
  expect(play(ruleSet, moves)).toMatchObject(expected);
});

test("a throw of two dice is one move, and a wipe loses the score with the turn total", () => {
  const game = play("two-dice", "65 H H 34 11");
  expect([countMoves(game), lastThrow(game)]).toEqual([5, [1, 1]]);
  expect(turnsOf(game).at(-1)).toEqual({
    player: 0,
    outcome: "wiped",
    points: 18,
    score: 0,
    throws: [
      [3, 4],
      [1, 1],
    ],
  });
});

test.each([
  ["pig", 20],
  ["two-dice", 20],
  ["big-pig", 27],
])("in %s Steady holds at %i, and Easy at 10", (ruleSet, limit) => {
  const choose = (kind, turnTotal) => createComputer()(kind, { ...play(ruleSet, ""), turnTotal });
  expect([
    choose("steady", limit - 1),
    choose("steady", limit),
    choose("easy", 9),
    choose("easy", 10),
  ]).toEqual(["roll", "hold", "roll", "hold"]);
});
