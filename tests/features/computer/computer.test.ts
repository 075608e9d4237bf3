// @vitest-environment jsdom

import fc from "fast-check";
import { expect, test } from "vitest";
import { kindOf, PLAYER_KINDS } from "../../../src/match/players";
import { movesOf } from "../../../src/match/replay";
import "../../support/games";
import { $, openGame, pressKey } from "../../support/page";

const phase = () => $("#game").dataset.phase;
const names = () => [$("#name--0").value, $("#name--1").value];

function playAgainst(kind, options) {
  const page = openGame({ dice: Array(50).fill(5), ...options });
  page.enter("#kind--1", kind);
  page.hold();
  return page;
}

test.each([
  ["easy", "H55H"],
  ["steady", "H5555H"],
])("%s plays %s and hands back the die", (kind, moves) => {
  const page = playAgainst(kind);
  page.clock.advance(20_000);
  expect([page.table.game.moves, phase()]).toEqual([moves, "ready"]);
});

test("the computer pauses before each move, and its die tumbles", () => {
  const page = playAgainst("easy");
  page.clock.advance(599);
  page.ui.redraw();
  expect(phase()).toBe("thinking");
  page.clock.advance(1);
  expect(phase()).toBe("rolling");
});

test("Roll and Hold do nothing on the computer's turn", () => {
  const page = playAgainst("steady");
  for (const expected of ["thinking", "rolling"]) {
    const { moves } = page.table.game;
    for (const key of "rh") pressKey(key);
    expect([phase(), page.table.game.moves]).toEqual([expected, moves]);
    expect([$("#roll").ariaDisabled, $("#hold").ariaDisabled]).toEqual(["true", "true"]);
    page.clock.advance(600);
  }
});

test.each([100, 700])("New Game %i ms into the computer's turn gets none of its moves", (delay) => {
  const page = playAgainst("steady");
  page.clock.advance(delay);
  pressKey("n");
  page.clock.advance(20_000);
  expect([page.table.game.moves, phase(), $("#kind--1").value]).toEqual(["", "ready", "steady"]);
});

test("Perfect waits for its answer, and plays no weaker move", () => {
  let answer = null;
  const page = playAgainst("perfect", { perfectChoice: () => answer });
  page.clock.advance(20_000);
  expect([page.table.game.moves, phase()]).toEqual(["H", "thinking"]);
  answer = "hold";
  page.ui.redraw();
  page.clock.advance(600);
  expect(page.table.game.moves).toBe("HH");
});

test("the die is thrown only after the computer has chosen to roll", () => {
  const events = [];
  const choices = ["roll", "hold"];
  const page = playAgainst("perfect", {
    perfectChoice: () => (events.push(choices[0]), choices.shift()),
    throwDie: () => (events.push("throw"), 4),
  });
  page.clock.advance(20_000);
  expect(events).toEqual(["roll", "throw", "hold"]);
});

test("a person can take over in mid-turn, and the record says from which move", () => {
  const page = playAgainst("steady");
  page.clock.advance(1200);
  page.enter("#kind--1", "human");
  expect(phase()).toBe("ready");
  expect($("#status").textContent).toBe("Steady Pig rolled a 5, and Player 2 takes over the turn.");
  page.clock.advance(20_000);
  expect(page.table.game.moves).toBe("H5");
  expect(page.table.match.players[1].seatChanges).toEqual([
    { from: 0, kind: "steady" },
    { from: 2, kind: "human" },
  ]);
});

test("the status doesn't credit the computer's hold to whoever sits down next", () => {
  const page = playAgainst("easy");
  page.clock.advance(20_000);
  page.enter("#kind--1", "human");
  expect($("#status").textContent).toMatch(/^Easy Pig held and kept 10/);
});

test("after a level is picked by pointer, the keys play again", () => {
  const page = openGame({ dice: [4] });
  $("#kind--1").focus();
  $("#kind--1").dispatchEvent(new Event("pointerdown"));
  page.enter("#kind--1", "easy");
  pressKey("r");
  expect(page.table.game.moves).toBe("4");
});

test("only a seat that was never renamed takes the computer's name", () => {
  const page = openGame();
  page.enter("#kind--1", "easy");
  expect(names()).toEqual(["Player 1", "Easy Pig"]);
  page.enter("#kind--0", "easy");
  expect(names()).toEqual(["Easy Pig 1", "Easy Pig 2"]);
  page.enter("#name--0", "Ada");
  page.enter("#kind--0", "steady");
  page.enter("#kind--1", "human");
  expect(names()).toEqual(["Ada", "Player 2"]);
});

test("property: the record credits each move rightly, and no turn sticks", () => {
  const anyAction = fc.oneof(
    fc.constantFrom("r", "h"),
    fc.tuple(fc.nat(1), fc.constantFrom(...PLAYER_KINDS)),
    fc.nat(1500),
  );
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 40, size: "max" }), (actions) => {
      const page = openGame({ throwDie: () => 4, perfectChoice: () => "roll" });
      const byPerson = [];
      for (const action of actions) {
        if (typeof action === "string") $(action === "r" ? "#roll" : "#hold").click();
        else if (typeof action === "number") page.clock.advance(action);
        else page.enter(`#kind--${action[0]}`, action[1]);
        while (byPerson.length < page.table.game.moves.length)
          byPerson.push(typeof action === "string");
      }
      const { game, players } = page.table.match;
      const kinds = movesOf(game).map(({ before }, move) => kindOf(players[before.toPlay], move));
      expect(kinds.map((kind) => kind === "human")).toEqual(byPerson);
      expect(["ready", "over"].includes(phase()) || page.clock.pending.size === 1).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("nor is it credited to the person whose name is on the seat", () => {
  const page = playAgainst("easy");
  page.enter("#name--1", "Bo");
  page.clock.advance(20_000);
  page.enter("#kind--1", "human");
  expect($("#status").textContent).toMatch(/^Easy Pig \(as Bo\) held and kept 10/);
});

test("nobody takes over when the other seat gets the same level", () => {
  const page = playAgainst("easy");
  page.clock.advance(1200);
  page.enter("#kind--0", "easy");
  expect($("#status").textContent).toBe(
    "Easy Pig 2 rolled a 5 and plays on, with a turn total of 5.",
  );
});

test("the winner is whoever really played", () => {
  const page = openGame({ throwDie: () => 6 });
  page.enter("#target", "5");
  page.enter("#name--0", "Ann");
  page.enter("#kind--0", "easy");
  page.clock.advance(2000);
  expect($("#headline").textContent).toBe("Easy Pig (as Ann) wins!");
});

test.each([
  [
    "a dialog is open",
    () => document.body.insertAdjacentHTML("beforeend", "<dialog open>"),
    () => $("dialog").remove(),
  ],
  [
    "its list is being gone through with the keys",
    (page) => ($("#kind--1").focus(), page.enter("#kind--1", "easy")),
    () => pressKey("Enter"),
  ],
])("the computer waits while %s", (_, begin, end) => {
  const page = playAgainst("easy");
  begin(page);
  page.clock.advance(20_000);
  expect(page.table.game.moves).toBe("H");
  end();
  page.clock.advance(20_000);
  expect(page.table.game.moves).toBe("H55H");
});

test("the computer plays on once a list has been closed unchanged, though that keeps the focus", () => {
  const page = playAgainst("easy");
  $("#kind--1").focus();
  page.clock.advance(20_000);
  expect(page.table.game.moves).toBe("H55H");
});
