import fc from "fast-check";
import { expect, test } from "vitest";
import { hasStarted, hold, isOver, newGame, roll } from "../src/game";
import { movesOf, turnsOf } from "../src/match/replay";
import { anyGame, anyMoves, anySeating, playMoves } from "./support/games";

test("a new game is to 100, with nothing played", () => {
  const game = {
    target: 100,
    scores: [0, 0],
    turnTotal: 0,
    starter: 0,
    toPlay: 0,
    winner: null,
    moves: "",
  };
  expect(newGame()).toEqual(game);
  expect([hasStarted(game), hasStarted(hold(game))]).toEqual([false, true]);
});

test.each([0, -5, 2.5, 1001, NaN, Infinity, "50"])("%j is no target", (target) => {
  expect(() => newGame(target)).toThrow("whole number from 1 to 1000");
});

test.each([
  [1, 0],
  [7, 0],
  [2.5, 0],
  [3, 3],
  [3, -1],
])("%j players can't start from seat %j", (players, starter) => {
  expect(() => newGame(100, { players, starter })).toThrow("2 to 6 players");
});

test.each([1, 1000])("%i is a target", (target) => {
  expect(newGame(target).target).toBe(target);
});

test.each([0, 7, 2.5, NaN, "3"])("%j is no face", (face) => {
  expect(() => roll(newGame(), face)).toThrow(`no face ${face}`);
});

test("a 1 loses the turn even when one point would win", () => {
  expect(playMoves("1", 1)).toMatchObject({ winner: null, toPlay: 1, scores: [0, 0] });
});

test("reaching the target exactly wins, and one short doesn't", () => {
  expect(playMoves("H64", 10)).toMatchObject({ winner: 1, scores: [0, 10], turnTotal: 0 });
  expect(playMoves("H63", 10)).toMatchObject({ winner: null, scores: [0, 0], turnTotal: 9 });
});

test("a move after the win changes nothing", () => {
  const won = playMoves("6", 5);
  expect(roll(won, 1)).toBe(won);
  expect(hold(won)).toBe(won);
});

test("property: scores never fall, and only the mover's can rise", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      for (const { before, after } of movesOf(game)) {
        const mover = before.toPlay;
        expect(after.scores[mover]).toBeGreaterThanOrEqual(before.scores[mover]);
        expect(after.scores.toSpliced(mover, 1)).toEqual(before.scores.toSpliced(mover, 1));
      }
    }),
  );
});

test("property: a game is over exactly when its target is reached", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      expect(isOver(game)).toBe(game.scores[game.toPlay] + game.turnTotal >= game.target);
    }),
  );
});

test("property: turns go round from the starter, and each score is the sum of the turns banked", () => {
  fc.assert(
    fc.property(anyMoves, anySeating, (moves, seating) => {
      const game = playMoves(moves, 60, seating);
      const banked = game.scores.map(() => 0);
      expect({ players: game.scores.length, starter: game.starter }).toEqual(seating);
      turnsOf(game).forEach(({ player, points, outcome }, index) => {
        expect(player).toBe((seating.starter + index) % seating.players);
        if (outcome === "held" || outcome === "won") banked[player] += points;
      });
      expect(banked).toEqual(game.scores);
    }),
  );
});

test("property: a move leaves the game that it was given untouched", () => {
  fc.assert(
    fc.property(anyGame, fc.integer({ min: 1, max: 6 }), (game, face) => {
      const copy = structuredClone(game);
      roll(game, face);
      hold(game);
      expect(game).toEqual(copy);
    }),
  );
});
