import { expect, test } from "vitest";
import { seatNames } from "../../src/games/credit";
import { facesIn } from "../../src/games/faces";
import {
  appearancesIn,
  comparableGames,
  standingsOf,
  trendGames,
  trendOf,
} from "../../src/games/standings";
import { pastGames } from "../support/archive";
import { playMoves } from "../support/games";

function match(moves, names, secondSeat = []) {
  const players = names.map((name, player) => ({ name, seatChanges: player ? secondSeat : [] }));
  return { id: moves, players, game: playMoves(moves, 15) };
}

const standingsIn = (matches) => standingsOf(matches.flatMap(appearancesIn));
const table = (...matches) =>
  standingsIn(matches).map(({ name, appearances, wins, streak, bestTurn }) =>
    [name, appearances.length, wins, streak, bestTurn].join(),
  );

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
  const compared = comparableGames(standingsIn(games).find(({ name }) => name === "Ada"));
  expect(compared.map(({ match }) => match.id)).toEqual([plain.id, scored.id]);
});

test("each face is counted for whoever really rolled it", () => {
  const game = match("26H31H456", ["Ada", ""], [{ from: 4, kind: "easy" }]);
  expect(facesIn(game)).toEqual({ people: [0, 1, 1, 0, 0, 1], computer: [1, 0, 0, 1, 1, 1] });
});

test("the computer's wins are its own, whatever its seat is called", () => {
  const won = match("H666", ["Ada", "Bo"], [{ from: 1, kind: "steady" }]);
  expect(table(won)).toEqual(["Ada,1,0,0,0", "Steady Pig,1,1,1,18"]);
  expect(seatNames(won)).toEqual(["Ada", "Steady Pig (as Bo)"]);
});

test("a seat that changed hands counts for nobody", () => {
  const shared = match("H666", ["Ada", ""], [{ from: 2, kind: "steady" }]);
  expect(table(shared)).toEqual(["Ada,1,0,0,0"]);
  expect(seatNames(shared)).toEqual(["Ada", "Player 2 + Steady Pig"]);
});

test.each([
  [3, 0],
  [5, 4],
  [30, 20],
])("of %i games, a trend compares %i", (played, compared) => {
  expect(trendGames(standingsIn(pastGames(played))[0])).toHaveLength(compared);
});

test.each([
  ["better", [0.01, 0.03, 0.06, 0.04]],
  ["worse", [0.06, 0.04, 0.01, 0.03]],
  ["same", [0.3, 0.02, 0.03, 0.02]],
  ["same", [0.02, 0.03, 0.03, 0.03]],
])("the trend is %s when the latest games cost %j", (direction, costs) => {
  expect(trendOf(costs).direction).toBe(direction);
});

test("a seat that changes hands at every move is credited without a search through every change", () => {
  let reads = 0;
  const changes = Array.from({ length: 20_000 }, (_, from) => ({
    from,
    kind: from % 4 < 2 ? "easy" : "human",
  }));
  const counted = new Proxy(changes, { get: (list, key) => (reads++, list[key]) });
  expect(seatNames(match("H".repeat(19_997) + "666", ["Ada", ""], counted))[1]).toBe(
    "Easy Pig + Player 2",
  );
  expect(reads).toBeLessThan(1_000_000);
});

test("an unnamed friend by link is not the Player 1 who sits here", () => {
  expect(table({ ...match("666", ["", "Bo"]), remote: 0 })[0]).toBe("Friends by link,1,1,1,18");
});
