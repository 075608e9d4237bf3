import { describe, expect, test } from "vitest";
import { roll } from "../../src/game";
import { configOf } from "../../src/house-rules";
import { setHouseRules, setTarget } from "../../src/match/table-setup";
import { kindOf } from "../../src/match/players";
import { familyOf, openFamily } from "../support/family";
import { openTable } from "../support/table";

const ruleSetOn = ({ table }) => configOf(table.game).ruleSet;

test("a rule set applies at once before the first move, later to the next game, and is remembered", () => {
  const tab = openTable();
  setHouseRules(tab.table, { ruleSet: "big-pig" });
  tab.table.recordMove(roll(tab.table.game, 1, 1));
  setHouseRules(tab.table, { ruleSet: "two-dice", hasRealDice: true });
  expect([ruleSetOn(tab), tab.table.game.turnTotal, tab.table.match.hasRealDice]).toEqual([
    "big-pig",
    25,
    undefined,
  ]);

  const reloaded = openTable(tab);
  expect([ruleSetOn(reloaded), reloaded.table.match.hasRealDice]).toEqual(["two-dice", true]);
  reloaded.table.resume();
  expect([ruleSetOn(reloaded), reloaded.table.game.turnTotal]).toEqual(["big-pig", 25]);
});

test("a target comes down to a rule set's limit", () => {
  const { table } = openTable();
  setTarget(table, 1000);
  setHouseRules(table, { ruleSet: "two-dice" });
  expect(table.game.target).toBe(200);
});

test("settings and a game with an unknown rule set are called newer, and left alone", () => {
  const tab = openTable();
  setHouseRules(tab.table, { ruleSet: "big-pig" });
  tab.table.recordMove(roll(tab.table.game, 2, 3));
  for (const [key, text] of Object.entries(tab.local))
    tab.local[key] = text.replace("big-pig", "hog");
  const before = { ...tab.local };
  const reloaded = openTable({ local: tab.local });
  setTarget(reloaded.table, 50);
  expect([reloaded.problems, { ...tab.local }]).toEqual([["newer"], before]);
});

describe("Undo", () => {
  function withRealDice() {
    const family = familyOf("Ada", "Bo");
    setHouseRules(family.table, { hasRealDice: true });
    return family;
  }

  test("takes back a win, with its star and its stored game", () => {
    const family = withRealDice();
    family.finishFor(0);
    family.realDice.undo();
    expect([family.table.wonMatch, family.table.game.turnTotal, family.stars()]).toEqual([
      null,
      96,
      {},
    ]);
    expect(openFamily(family).table.resumable.game.turnTotal).toBe(96);
    family.play("1");
    family.finishFor(1);
    expect(family.stars()).toEqual({ Bo: 1 });
  });

  test("takes back the computer's moves with the person's, and leaves each seat as it is now", () => {
    const family = withRealDice();
    family.play("4H");
    family.edit(1, { kind: "easy" });
    family.play("56H");
    family.realDice.undo();
    expect([family.table.game.moves, kindOf(family.table.match.players[1])]).toEqual(["4", "easy"]);
  });

  test("of the only move leaves nothing to resume", () => {
    const family = withRealDice();
    family.play("4");
    family.realDice.undo();
    family.newGame();
    expect(family.table.resumable).toBeNull();
  });

  test("of the only move lets rules that were chosen meanwhile apply, so that any target fits them", () => {
    const family = withRealDice();
    family.play("4");
    setHouseRules(family.table, { ruleSet: "two-dice" });
    family.realDice.undo();
    expect(ruleSetOn(family)).toBe("two-dice");
  });

  test("leaves a game alone that the computer played by itself", () => {
    const family = withRealDice();
    for (const place of [0, 1]) family.edit(place, { kind: "easy" });
    family.finishFor(0);
    family.realDice.undo();
    expect([family.table.wonMatch?.game.winner, family.stars()]).toEqual([0, { "Easy Pig": 1 }]);
  });

  test("is not needed for half a throw, once real dice are switched off", () => {
    const { table, realDice } = withRealDice();
    setHouseRules(table, { ruleSet: "big-pig" });
    realDice.enterFace(3);
    setHouseRules(table, { hasRealDice: false });
    expect(realDice.allows("hold")).toBe(true);
  });

  test("does nothing with the page's own dice", () => {
    const family = familyOf("Ada", "Bo");
    family.play("41");
    family.realDice.undo();
    expect(family.table.game.moves).toBe("41");
  });
});
