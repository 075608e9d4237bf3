import { expect, test } from "vitest";
import { updatePlayer } from "../../src/match/table-setup";
import { familyOf, openFamily } from "../support/family";
import { openTable } from "../support/table";

const WIN = "6".repeat(17);

test("a game with no move isn't kept, after Play again or a reload", () => {
  const family = familyOf("Ann", "Bo");
  family.play(WIN);
  family.playAgain();
  for (const { table, unfinishedGames } of [family, openFamily(family)])
    expect([table.resumable, unfinishedGames.list()]).toEqual([null, []]);
});

test("the offer lasts until people have made three moves, and Games has the game after that", () => {
  const tab = openTable();
  updatePlayer(tab.table, 1, { kind: "easy" });
  tab.play("3456");
  tab.newGame();
  tab.play("2H" + "2345H");
  expect(tab.table.resumable.game.moves).toBe("3456");
  tab.play("2");
  expect([tab.table.resumable, tab.unfinishedGames.list().length]).toEqual([null, 2]);
});

test("when another tab takes a game between computers, the new game waits for a person", () => {
  const first = openTable();
  for (const seat of [0, 1]) updatePlayer(first.table, seat, { kind: "easy" });
  first.play("45");
  openTable({ local: first.local }).table.resume();
  first.table.syncWithStorage();
  const { table } = first;
  expect([table.mode.playedBy(table.game.toPlay), table.resumable.game.moves]).toEqual([
    "person",
    "45",
  ]);
});
