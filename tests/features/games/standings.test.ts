import { expect, test } from "vitest";
import {
  findBestTurn,
  comparableGames,
  countWinsInARow,
} from "../../../src/features/games/standings";
import { seatLabels } from "../../../src/match/names";
import { countStandings } from "../../../src/match/standings";
import { pastGames } from "../../support/archive";
import { playMoves } from "../../support/games";

function match(moves, names, secondSeat = []) {
  const players = names.map((name, player) => ({ name, seatChanges: player ? secondSeat : [] }));
  return { id: moves, players, game: playMoves(moves, 15) };
}

function rowOf(standing) {
  const { name, seats, wins } = standing;
  return [
    name,
    seats.length,
    wins,
    countWinsInARow(standing),
    Math.max(...seats.map(findBestTurn)),
  ].join();
}

const table = (...matches) => countStandings(matches).map(rowOf);

test("each name has its games, wins, streak and best banked turn, in either seat", () => {
  expect(
    table(
      match("666", ["Ada", "Bo"]),
      match("661555", ["Bo", "ada"]),
      match("2H456", ["Ada", "Bo"]),
      match("555", ["Ada", "Cy"]),
    ),
  ).toEqual(["Ada,4,3,2,18", "Bo,3,1,0,15", "Cy,1,0,0,0"]);
});

test("two players with one name each have their own result", () => {
  expect(table(match("H666", ["Sam", "sam"]), match("5H66H55", ["Sam", "Sam"]))).toEqual([
    "Sam,2,1,0,10",
    "sam (2),2,1,1,18",
  ]);
});

test("an apostrophe is the same however it was typed", () => {
  expect(table(match("666", ["O'Neil", "Bo"]), match("666", ["O’Neil", "Bo"]))[0]).toBe(
    "O'Neil,2,2,2,18",
  );
});

test("accuracy compares only games for two, to 100, with no help and no known dice", () => {
  const [plain, helped, practice, scored] = pastGames(4);
  const games = [
    plain,
    { ...helped, helped: true },
    { ...practice, daily: { attempt: "practice" } },
    { ...scored, daily: { attempt: "late" } },
    match("666", ["Ada", "Bo"]),
    {
      id: "3",
      players: [...plain.players, plain.players[1]],
      game: playMoves("6".repeat(17), 100, { players: 3, starter: 0 }),
    },
  ];
  const compared = comparableGames(countStandings(games).find(({ name }) => name === "Ada"));
  expect(compared.map(({ match }) => match.id)).toEqual([plain.id, scored.id]);
});

test("the computer's wins are its own, whatever its seat is called", () => {
  const won = match("H666", ["Ada", "Bo"], [{ from: 0, kind: "steady" }]);
  expect(table(won)).toEqual(["Ada,1,0,0,0", "Steady Pig,1,1,1,18"]);
  expect(seatLabels(won)).toEqual(["Ada", "Steady Pig (as Bo)"]);
});

test("a seat that changed hands counts for nobody", () => {
  const shared = match("H666", ["Ada", ""], [{ from: 2, kind: "steady" }]);
  expect(table(shared)).toEqual(["Ada,1,0,0,0"]);
  expect(seatLabels(shared)).toEqual(["Ada", "Player 2 + Steady Pig"]);
});

test("a seat that changes hands at every move is credited without a search through every change", () => {
  let reads = 0;
  const changes = Array.from({ length: 20_000 }, (_, from) => ({
    from,
    kind: from % 4 < 2 ? "easy" : "human",
  }));
  const counted = new Proxy(changes, { get: (list, key) => (reads++, list[key]) });
  expect(seatLabels(match("H".repeat(19_997) + "666", ["Ada", ""], counted))[1]).toBe(
    "Easy Pig + Player 2",
  );
  expect(reads).toBeLessThan(1_000_000);
});

test("an unnamed friend by link is not the Player 1 who sits here", () => {
  expect(table({ ...match("666", ["", "Bo"]), friendSeat: 0 })[0]).toBe("Friends by link,1,1,1,18");
});
