import fc from "fast-check";
import { expect, test } from "vitest";
import { hasStarted, hold, isOver, newGame, roll } from "../src/game";
import { rulesOf } from "../src/house-rules";
import { movesOf, turnsOf } from "../src/match/replay";
import { anyGame, playMoves } from "./support/games";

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

test("a game has the seats and the starter that it was given", () => {
  expect(newGame(60, { players: 4, starter: 2 })).toMatchObject({
    scores: [0, 0, 0, 0],
    toPlay: 2,
  });
});

test("a classic game is plain data, and takes one face at a time", () => {
  expect(roll(structuredClone(roll(newGame(), 4)), 5).turnTotal).toBe(9);
  expect(() => roll(newGame(), 4, 5)).toThrow("one face for each die");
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

test("property: only the mover's score changes, and it falls only in a wipe", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      for (const { before, after, outcome } of movesOf(game)) {
        const mover = before.toPlay;
        if (outcome === "wiped") expect(after.scores[mover]).toBe(0);
        else expect(after.scores[mover]).toBeGreaterThanOrEqual(before.scores[mover]);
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
    fc.property(anyGame, (game) => {
      const banked = game.scores.map(() => 0);

      turnsOf(game).forEach(({ player, points, outcome }, index) => {
        expect(player).toBe((game.starter + index) % game.scores.length);
        if (outcome === "held" || outcome === "won") banked[player] += points;
        if (outcome === "wiped") banked[player] = 0;
      });
      expect(banked).toEqual(game.scores);
    }),
  );
});

test("property: a move leaves the game that it was given untouched", () => {
  fc.assert(
    fc.property(anyGame, fc.integer({ min: 1, max: 6 }), (game, face) => {
      const copy = { ...game, scores: [...game.scores] };
      roll(game, ...Array(rulesOf(game).dice).fill(face));
      hold(game);
      expect(game).toEqual(copy);
    }),
  );
});
