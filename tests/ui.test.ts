// @vitest-environment jsdom

import { describe, expect, test } from "vitest";
import { setTarget } from "../src/match/table-setup";
import html from "../index.html?raw";
import { banking } from "./support/games";
import { $, openGame, pressKey } from "./support/page";
import { openTable } from "./support/table";

const WIN = "6".repeat(17);

describe("names", () => {
  test("spec 15: renaming shows everywhere and leaves the game alone", () => {
    const page = openGame();
    page.play("45");
    page.enter("#name--0", "  Ada   Mae ");
    expect($("#name--0").value).toBe("Ada Mae");
    expect($("#status").textContent).toMatch(/^Ada Mae rolled a 5/);
    expect(page.board().turnTotals).toEqual([9, 0]);
  });

  test.each(["", "   ", "\u200b"])("the blank name %j goes back to the default", (blank) => {
    const page = openGame();
    page.enter("#name--1", "Bo");
    page.enter("#name--1", blank);
    expect($("#name--1").value).toBe("Player 2");
  });

  test.each(["W", "👩‍👩‍👧‍👦"])("24 of %s fit, and a 25th is refused with a message", (character) => {
    const page = openGame();
    page.enter("#name--0", character.repeat(24));
    expect($("#notices").textContent).toBe("");
    page.enter("#name--0", character.repeat(25));
    expect($("#name--0").value).toBe(character.repeat(24));
    expect($("#notices").textContent).toContain("up to 24 characters");
    page.hold();
    expect($("#notices").textContent).toBe("");
  });

  test("typing into a full name refuses the new character, and keeps the old ones", () => {
    openGame();
    const field = $("#name--0");
    field.value = `x${"W".repeat(23)}Z`;
    field.setSelectionRange(1, 1);
    field.dispatchEvent(new Event("input"));
    expect([field.value, field.selectionEnd]).toEqual([`${"W".repeat(23)}Z`, 0]);
  });

  test("a move doesn't wipe a name that is being typed", () => {
    const page = openGame();
    $("#name--1").value = "Ro";
    page.play("4");
    expect($("#name--1").value).toBe("Ro");
  });
});

describe("the target", () => {
  test("spec 16: before the first move it applies at once", () => {
    const page = openGame();
    page.enter("#target", "10");
    page.play("66");
    expect($("#score--0").textContent).toBe("10 🎉");
  });

  test.each([
    ["50", 50],
    [" 50 ", 50],
    ["050", 50],
    ["５０", 50],
    ["٥٠", 50],
    ["1,000", 1000],
    ["1 000", 1000],
    ["1\u202f000", 1000],
  ])("%j means %i", (typed, target) => {
    const page = openGame();
    page.enter("#target", typed);
    expect([page.table.game.target, $("#target").value]).toEqual([target, String(target)]);
  });

  test.each(["", "0", "-5", "2.5", "2,5", "5 0", "1e2", "abc", "1001"])(
    "%j is refused",
    (typed) => {
      const page = openGame();
      page.enter("#target", "50");
      page.enter("#target", typed);
      expect($("#target").ariaInvalid).toBe("true");
      expect($(`#${$("#target").getAttribute("aria-describedby")}`).textContent).toMatch(
        /1 to 1000/,
      );
      expect(page.table.game.target).toBe(50);
      page.enter("#target", "60");
      expect([$("#target").ariaInvalid, $("#target-note").textContent]).toEqual([null, ""]);
    },
  );

  test("set in another tab in mid-game, the field keeps the one in force", () => {
    const page = openGame();
    page.play("4");
    setTarget(openTable({ local: page.local }).table, 30);
    page.table.syncWithStorage();
    expect([$("#target").value, $("#target-note").textContent]).toEqual([
      "100",
      "This game goes to 100, the next game to 30.",
    ]);
  });

  test("Enter in a read-only field saves nothing", () => {
    const page = openGame();
    const toHundred = page.table.match;
    page.enter("#target", "50");
    page.table.putOnBoard({ ...toHundred, id: "by-link", friendSeat: 1 });
    $("#target").focus();
    pressKey("Enter");
    expect(page.table.nextGame.choices.target).toBe(50);
  });

  test("lowered to 20 at 45–30, this game goes on to 100 and the next goes to 20", () => {
    const page = openGame();
    page.play(banking(45) + banking(30));
    page.enter("#target", "20");
    page.play("6");
    expect($("#game").dataset.phase).toBe("ready");
    expect($("#target-note").textContent).toBe("This game goes to 100, the next game to 20.");
    $("#new-game").click();
    page.play("6662");
    expect($("#score--0").textContent).toBe("20 🎉");
  });
});

describe("New Game and Resume", () => {
  test("spec 17: New Game resets the board, and keeps the names and the target", () => {
    const page = openGame();
    page.enter("#name--0", "Ada");
    page.enter("#target", "50");
    page.play("45H3");
    $("#new-game").click();
    expect(page.board()).toEqual({ scores: [0, 0], turnTotals: [0, 0], toPlay: 0 });
    expect([$("#name--0").value, page.table.game.target]).toEqual(["Ada", 50]);
  });

  test("N by mistake at 80–75, then R: Resume still brings back 80–75 exactly", () => {
    const page = openGame();
    page.play(`${banking(80)}${banking(75)}4`);
    const before = $(".race").outerHTML;
    pressKey("n");
    pressKey("n");
    page.play("5");
    expect([$("#resume").hidden, $("#resume").textContent]).toEqual([false, "Resume 80–75"]);
    $("#resume").click();
    expect($(".race").outerHTML).toBe(before);
  });

  test("resuming over a started game swaps the two, and over a new one ends the offer", () => {
    const page = openGame();
    page.play("6H");
    pressKey("n");
    $("#resume").click();
    expect($("#resume").hidden).toBe(true);
    pressKey("n");
    page.play("2H");
    $("#resume").click();
    expect([page.board().scores, $("#resume").textContent]).toEqual([[6, 0], "Resume 2–0"]);
  });

  test("the offer ends with the third move of the new game", () => {
    const page = openGame();
    page.play("6H");
    pressKey("n");
    page.play("23");
    expect($("#resume").hidden).toBe(false);
    page.play("4");
    expect($("#resume").hidden).toBe(true);
  });

  test("R and H do nothing after the win, and New Game clears every trace of it", () => {
    const page = openGame();
    // Only the very first game is taught.
    page.play(WIN);
    pressKey("n");
    const fresh = $("#game").cloneNode(true);
    page.play(WIN);
    const won = $("#game").outerHTML;
    pressKey("r");
    pressKey("h");
    expect($("#game").outerHTML).toBe(won);
    pressKey("n");
    expect($("#game")).toEqual(fresh);
  });
});

describe("spec 18: keys", () => {
  test.each([
    ["r", "4", {}],
    ["h", "H", {}],
    ["R", "4", { code: "KeyR" }],
    ["к", "4", { code: "KeyR" }],
    ["r", "4", { code: "KeyO" }],
    ["p", "", { code: "KeyR" }],
    ["é", "", { code: "KeyR" }],
    [".", "", { code: "KeyR" }],
    ["r", "", { ctrlKey: true }],
    ["r", "", { metaKey: true }],
    ["h", "", { ctrlKey: true }],
    ["r", "", { altKey: true }],
    ["r", "", { repeat: true }],
  ])("%s plays %j with %j", (key, moves, options) => {
    const page = openGame({ dice: [4] });
    const event = pressKey(key, options);
    expect(page.table.game.moves).toBe(moves);
    expect(event.defaultPrevented).toBe(moves !== "");
  });
});

test("spec 21: the history shows each turn's faces and how it ended", () => {
  openGame().play("34H251H1H6");
  const turns = (player) =>
    [...$(`#history--${player}`).children].map((turn) => [
      [...turn.querySelectorAll("[data-face]")].map((die) => die.dataset.face).join(""),
      turn.textContent,
    ]);
  expect(turns(0)).toEqual([
    ["34", "+7 7"],
    ["", "+0 7"],
    ["", "+0 7"],
  ]);
  expect(turns(1)).toEqual([
    ["251", "lost 7 0"],
    ["1", " 0"],
    ["6", ""],
  ]);
});

test("Hold shows what it would bank", () => {
  openGame().play("45");
  expect($("#hold").textContent).toBe("Hold 9");
});

test.each([1, 4])("no text gives a %i away before the die lands", (face) => {
  const page = openGame();
  page.play("5");
  const before = $("#game").textContent;
  page.dice.push(face);
  $("#roll").click();
  page.clock.advance(400);
  expect([$("#game").textContent, $("#die").dataset.face]).toEqual([before, "5"]);
});

test("the handover marks Roll and Hold as unavailable without disabling them", () => {
  openGame();
  $("#hold").click();
  for (const button of [$("#roll"), $("#hold")]) {
    expect([button.ariaDisabled, button.disabled]).toEqual(["true", false]);
  }
});

test("a long name is trimmed after an input method has finished, though its events don't say that it is at work", () => {
  openGame();
  const field = $("#name--0");
  field.dispatchEvent(new Event("compositionstart"));
  field.value = "あ".repeat(30);
  field.dispatchEvent(new Event("input"));
  expect(field.value).toHaveLength(30);
  field.dispatchEvent(new Event("compositionend"));
  expect(field.value).toHaveLength(24);
});

test("the second card in index.html is the first, but for its numbers and whose turn it is", () => {
  const page = new DOMParser().parseFromString(html, "text/html");
  const [first, second] = page.querySelectorAll(".player");
  for (const name of ["aria-current", "data-active"]) first.removeAttribute(name);
  expect(second.outerHTML).toBe(
    first.outerHTML.replaceAll("--0", "--1").replace(/(player) 1/gi, "$1 2"),
  );
});
