import { expect, test } from "vitest";
import { countWin, WINS } from "../../src/storage/wins";
import winsV1 from "../fixtures/wins-v1.json?raw";
import { playMoves } from "../support/games";

test("version 1 of the count of wins opens, and takes each game once", () => {
  const players = ["Zoë", ""].map((name) => ({ name, seatChanges: [] }));
  const count = (tally) =>
    countWin(tally, { id: "a", players, game: playMoves("H6", 5) }, "2026-12-25");
  expect(count(count(WINS.parse(winsV1).value)).wins).toEqual([2, 2]);
});
