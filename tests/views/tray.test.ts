// @vitest-environment jsdom

import { expect, test } from "vitest";
import { PAUSES_MS } from "../../src/pacing";
import { $, openGame } from "../support/page";

const texts = (...selectors) => selectors.map((selector) => $(selector).textContent);
const moods = () => [0, 1].map((player) => $(`#pig--${player}`).children[1].getAttribute("href"));

test.each([
  ["45", "Player 1’s turn", "9", "", "Rolled a 5. Roll again, or hold?"],
  ["45H", "Player 2’s turn", "0", "Player 1 banked 9", "Safe! Over to Player 2."],
  ["451", "Player 2’s turn", "0", "Player 1 lost 9", "Oink! Player 1 rolled a 1."],
  ["4512", "Player 2’s turn", "2", "", "Rolled a 2. Roll again, or hold?"],
])("with no motion, the tray tells of %s", (moves, ...expected) => {
  const page = openGame({ allowsMotion: () => false });
  page.play(moves);
  expect(texts("#headline", "#turn-total", "#last-turn", "#remark")).toEqual(expected);
  expect($("#tray").classList).toContain(`seat--${page.table.game.toPlay}`);
});

test.each([
  ["2", "calm", "calm"],
  ["66", "keen", "calm"],
  ["666", "tense", "calm"],
  ["6661", "glum", "calm"],
  ["666H", "glad", "calm"],
  [`H${"6".repeat(17)}`, "glum", "glad"],
])("after %s the pigs are %s and %s", (moves, ...expected) => {
  openGame().play(moves);
  expect(moods()).toEqual(expected.map((mood) => `#pig-${mood}`));
});

test("the tray stays with whoever rolled a 1 until the handover ends", () => {
  const page = openGame({ allowsMotion: () => false, dice: [1] });
  const tray = () => [$("#headline").textContent, $("#tray-pig").children[1].getAttribute("href")];
  $("#roll").click();
  expect([...tray(), page.board().toPlay]).toEqual(["Player 1’s turn", "#pig-glum", 1]);
  page.clock.advance(PAUSES_MS.handover);
  expect(tray()).toEqual(["Player 2’s turn", "#pig-calm"]);
});

test("a stake doesn't fly once the game has moved on, as it can in a tab with no frames", async () => {
  openGame().play("6H5");
  await new Promise(requestAnimationFrame);
  expect($(".flying")).toBeNull();
});

test("two players with the same name stay apart", () => {
  const page = openGame();
  for (const player of [0, 1]) page.enter(`#name--${player}`, "Sam");
  page.play("4H");
  expect(texts("#headline", "#status")).toEqual([
    "Sam (2)’s turn",
    "Sam (1) banked 4, so Sam (2) is to play.",
  ]);
  expect([$("#name--1").value, $("#player--1").dataset.twin]).toEqual(["Sam", "2"]);
});
