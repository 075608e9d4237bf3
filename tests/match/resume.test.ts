import { describe, expect, test } from "vitest";
import { startRematch } from "../../src/features/result/rematch";
import { openTable } from "../support/table";

const WIN = "6".repeat(17);

describe("a rematch with no move yet", () => {
  function rematchAfter(...earlier) {
    const tab = openTable();
    for (const moves of earlier) {
      tab.play(moves);
      tab.newGame();
    }
    tab.play(WIN);
    startRematch(tab);
    return tab;
  }

  test("is resumed after a reload, with its starter", () => {
    const { table } = openTable(rematchAfter());
    expect(table.game.toPlay).toBe(0);
    table.resume();
    expect(table.game.toPlay).toBe(1);
  });

  test("gives way to a game that is further on", () => {
    expect(openTable(rematchAfter("345")).table.resumable.game.moves).toBe("345");
  });

  test("is not kept once New Game replaces it", () => {
    const tab = rematchAfter();
    tab.newGame();
    expect([tab.table.resumable, tab.unfinishedGames.list()]).toEqual([null, []]);
  });
});

test("when another tab takes a game between computers, the new game waits for a person", () => {
  const first = openTable();
  for (const seat of [0, 1]) first.table.setKind(seat, "easy");
  first.play("45");
  openTable({ local: first.local }).table.resume();
  first.table.refresh();
  const { table } = first;
  expect([table.isComputer(table.game.toPlay), table.resumable.game.moves]).toEqual([false, "45"]);
});
