// @vitest-environment jsdom

import { expect, test } from "vitest";
import { findGameMistakes } from "../../../src/features/practice/mistakes";
import { SecondTries } from "../../../src/features/practice/second-tries";
import { stepsFor } from "../../../src/features/practice/try-again";
import { ANSWERS } from "../../../src/storage/practice";
import answersV1 from "../../fixtures/second-tries-v1.json?raw";
import { solution } from "../../support/daily";
import { playMoves } from "../../support/games";
import { answer } from "../../support/quiz";
import { fakeStorage, openTable } from "../../support/table";

const players = ["Ada", "Bo"].map((name) => ({ name, seatChanges: [] }));
const seatIn = (moves, { id = "a", player = 0, target } = {}) => ({
  player,
  match: { id, players, game: playMoves(moves, target) },
});
// The first seat holds at 5, at 10 and at 2, in moves 1, 5 and 8.
const THREE_MISTAKES = [seatIn("5H155H12H")];

function open(seats, local = fakeStorage()) {
  return stepsFor(solution, seats, new SecondTries(openTable({ local }).storedValue(ANSWERS)));
}

const movesAsked = (steps, ...rights) =>
  answer(steps, ...rights).map(({ match }) => match.game.moves.length);

test("the costliest comes first, and one answered wrongly comes back, in this round and the next", () => {
  const local = fakeStorage();
  expect(movesAsked(open(THREE_MISTAKES, local), true, false, true, true)).toEqual([8, 1, 5, 1]);
  expect(movesAsked(open(THREE_MISTAKES, local), true, true)).toEqual([1, 8]);
});

test("version 1 of the answers opens", () => {
  const steps = open(THREE_MISTAKES, fakeStorage({ "pig:second-tries": answersV1 }));
  expect(movesAsked(steps, true, true, true)).toEqual([1, 8, 5]);
});

test("with more mistakes than a round holds, it offers the rest", () => {
  const steps = answer(open([seatIn("2H1".repeat(7))]), ...Array(9).fill(true));
  expect(steps[5]).toMatchObject({ words: "2 more positions to try.", next: "Try more" });
  expect(steps[8].heading).toBe("That's all of them, put right.");
});

test("a position that went wrong twice is asked once", () => {
  const seats = [seatIn("5H"), seatIn("15H", { id: "b", player: 1 })];
  const mistakes = seats.flatMap((seat) => findGameMistakes(solution, seat));
  const steps = new SecondTries(openTable().storedValue(ANSWERS)).rounds(mistakes);
  expect([mistakes.length, answer(steps, true).length, steps.next().done]).toEqual([2, 1, true]);
});

test("with two people in a game it asks whose, and names that one", () => {
  const steps = open([0, 1].map((player) => seatIn("5H4H", { player })));
  const { choices } = steps.next().value;
  expect(choices.map(({ label }) => label)).toEqual(["Ada", "Bo"]);
  choices[1].choose();
  expect(answer(steps, true)[0].note).toMatch(/^In the game Bo held/);
});
