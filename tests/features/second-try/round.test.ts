import { expect, test } from "vitest";
import { reasonFor } from "../../../src/features/second-try/reason";
import { ANSWERS, Round } from "../../../src/features/second-try/round";
import { newGame } from "../../../src/game";
import { openSlot } from "../../../src/storage/store";
import answersV1 from "../../fixtures/second-tries-v1.json?raw";
import { solution } from "../../support/daily";
import { playMoves } from "../../support/games";
import { fakeStorage, openTable } from "../../support/table";

// The first seat holds at 5, at 10 and at 2, in moves 1, 5 and 8.
const players = Array(2).fill({ name: "", seatChanges: [] });
const seats = [{ player: 0, match: { id: "a", players, game: playMoves("5H155H12H") } }];
const answersIn = (stored) => openSlot(openTable({ local: fakeStorage(stored) }).store, ANSWERS);

function playRound(answers, ...rights) {
  const round = new Round(solution, seats, answers);
  return rights.map((isRight) => {
    const { index } = round.current().move;
    round.answer(isRight);
    return index;
  });
}

test("the costliest comes first, and one answered wrongly comes back, in this round and the next", () => {
  const answers = answersIn({});
  expect(playRound(answers, true, false, true, true)).toEqual([8, 1, 5, 1]);
  expect(playRound(answers, true, true)).toEqual([1, 8]);
});

test("version 1 of the answers opens", () => {
  expect(playRound(answersIn({ "pig:second-tries": answersV1 }), true, true, true)).toEqual([
    1, 8, 5,
  ]);
});

test.each([
  [
    "roll",
    [0, 0],
    12,
    "loses 2.0 points on average and adds 3.3. Bo needs 100 more, so holding this early",
  ],
  [
    "hold",
    [0, 0],
    30,
    "loses 5.0 points on average and adds 3.3. Bo needs 100 more, and holding leaves you needing 70",
  ],
  ["roll", [20, 92], 30, "But Bo needs only 8 more, so you may not get another turn"],
  ["roll", [70, 60], 26, "But 4 more would win it now"],
  ["hold", [55, 5], 17, "But Bo needs 95 more, and holding leaves you needing 28, so safe points"],
])("the reason to %s at %j with %i", (best, scores, turnTotal, words) => {
  expect(reasonFor(best, { ...newGame(), scores, turnTotal }, ["Ada", "Bo"])).toContain(words);
});
