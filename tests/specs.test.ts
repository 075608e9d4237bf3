// @vitest-environment jsdom
// One test for each of the graded points 1 to 12, on the real index.html.

import { expect, test } from "vitest";
import { banking } from "./support/games";
import { $, openGame } from "./support/page";

const widthOf = (segment) => $(segment).parentElement.style.width;

test("spec 1: a game starts at zero, on Player 1's turn, with Roll and Hold enabled", () => {
  const page = openGame();
  expect(page.board()).toEqual({ scores: [0, 0], turnTotals: [0, 0], toPlay: 0 });
  expect($("#status").textContent).toContain("Player 1 to play");
  expect([$("#roll").disabled, $("#hold").disabled]).toEqual([false, false]);
  expect($("#game").dataset.phase).toBe("ready");
});

test.each([1, 2, 3, 4, 5, 6])("spec 2: Roll throws the die, and the page shows a %i", (face) => {
  const page = openGame({ dice: [face] });
  expect($("#die").dataset.face).toBeUndefined();
  page.roll();
  expect($("#die").dataset.face).toBe(String(face));
  expect($("#die").ariaLabel).toBe(`Die showing ${face}`);
});

test("spec 3: a 2 to 6 adds to the turn total, and the same player is still to play", () => {
  const page = openGame();
  page.play("4H");
  const otherBar = $("#player--0 .progress-stacked").outerHTML;
  page.play("23456");
  expect(page.board()).toEqual({ scores: [4, 0], turnTotals: [0, 20], toPlay: 1 });
  expect($("#player--0 .progress-stacked").outerHTML).toBe(otherBar);
  expect($("#status").textContent).toBe(
    "Player 2 rolled a 6 and plays on, with a turn total of 20.",
  );
});

test("spec 4: each player has a Bootstrap bar of two segments, the second striped", () => {
  openGame().play("66H5H43");
  for (const player of [0, 1]) {
    const segments = $(`#player--${player}`).querySelectorAll(
      ".progress-stacked > .progress > .progress-bar",
    );
    expect([...segments].map(({ id }) => id)).toEqual([`score--${player}`, `current--${player}`]);
    expect(segments[1].matches(".progress-bar-striped.progress-bar-animated")).toBe(true);
  }
  expect(["#score--0", "#current--0", "#score--1"].map(widthOf)).toEqual(["12%", "7%", "5%"]);
});

test("spec 5: a 2 to 6 leaves the score alone, until the target is in reach", () => {
  const page = openGame();
  page.play(`${banking(90)}H43`);
  expect(page.board()).toEqual({ scores: [90, 0], turnTotals: [7, 0], toPlay: 0 });
  page.play("3");
  expect(page.board().scores).toEqual([100, 0]);
});

test("spec 6: each segment shows its number, and a zero shows nothing", () => {
  openGame().play("66HH5");
  const segments = ["#score--0", "#current--0", "#score--1", "#current--1"];
  expect(segments.map((segment) => $(segment).textContent)).toEqual(["12", "5", "", ""]);
});

test("spec 7: a 1 wipes the turn total and passes the turn", () => {
  const page = openGame();
  page.play("6H4H51");
  expect(page.board()).toEqual({ scores: [6, 4], turnTotals: [0, 0], toPlay: 1 });
  expect($("#status").textContent).toBe("Player 1 rolled a 1 and lost 5, so Player 2 is to play.");
});

test("spec 8: Hold banks the turn total and passes the turn", () => {
  const page = openGame();
  page.play("6HH45");
  page.hold();
  expect(page.board()).toMatchObject({ scores: [15, 0], toPlay: 1 });
  expect($("#status").textContent).toBe("Player 1 held and kept 9, so Player 2 is to play.");
});

test("spec 9: after Hold the turn total is zero", () => {
  const page = openGame();
  page.play("45H");
  expect(page.board().turnTotals).toEqual([0, 0]);
  expect(widthOf("#current--0")).toBe("0%");
});

test("spec 10: the winner is declared, with a green bar that reads 100 🎉", () => {
  openGame().play(`H${banking(94)}H6`);
  expect($("#status").textContent).toBe("Player 2 rolled a 6 and wins!");
  expect($("[data-winner]").id).toBe("player--1");
  expect($(".bg-success").id).toBe("score--1");
  expect($("#score--1").textContent).toBe("100 🎉");
});

test("spec 11: a roll past the target holds by itself and ends the game", () => {
  const page = openGame();
  page.play(`${banking(97)}H6`);
  expect($("#game").dataset.phase).toBe("over");
  expect([$("#score--0").textContent, widthOf("#score--0")]).toEqual(["100 🎉", "100%"]);
  expect($("#current--0").textContent).toBe("");
  expect(page.table.game.scores).toEqual([103, 0]);
});

test("spec 12: when the game ends, Roll and Hold are disabled", () => {
  openGame().play("6".repeat(17));
  expect([$("#roll").disabled, $("#hold").disabled]).toEqual([true, true]);
});
