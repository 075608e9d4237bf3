// @vitest-environment jsdom

import { expect, test } from "vitest";
import { PAUSES_MS } from "../../src/match/pacing";
import { $, openGame } from "../support/page";

const texts = (...selectors) => selectors.map((selector) => $(selector).textContent);
const moods = () => [0, 1].map((player) => $(`#pig--${player}`).children[1].getAttribute("href"));

test.each([
  ["45", "Player 1’s turn", "9", "", "Roll again, or hold?"],
  ["45H", "Player 2’s turn", "0", "", "Press Roll."],
  ["451", "Player 2’s turn", "0", "", "Press Roll."],
])("after %s, the tray tells only of the player to move", (moves, ...expected) => {
  const page = openGame({ allowsMotion: () => false });
  page.play("6".repeat(17));
  $("#new-game").click();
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

test.each([
  ["#roll", "Oh no, Player 1!", "9lost", "#pig-glum"],
  ["#hold", "Player 1 holds", "9kept", "#pig-glad"],
])(
  "after %s, the tray and the cards stay with the mover, and then change at once",
  (button, ...news) => {
    const page = openGame({ allowsMotion: () => false });
    const story = () => [
      ...texts("#headline", "#last-turn"),
      $("#tray-pig").children[1].getAttribute("href"),
      $("#tray").className,
      $("[data-active]").id,
      $("#next").hidden || $("#next-name").textContent,
    ];
    page.play("45");
    page.dice.push(1);
    $(button).click();
    page.clock.advance(PAUSES_MS.handover - 1);
    expect(story()).toEqual([...news, "tray seat--0", "player--0", "Player 2 is next"]);
    expect([$("#turn-total").textContent, page.board().toPlay]).toEqual(["0", 1]);
    page.clock.advance(1);
    expect(story()).toEqual([
      "Player 2’s turn",
      "",
      "#pig-calm",
      "tray seat--1",
      "player--1",
      true,
    ]);
  },
);

test("two presses of Hold, 800 ms apart, are one hold", () => {
  const page = openGame();
  $("#hold").click();
  page.clock.advance(800);
  $("#hold").click();
  expect(page.table.game.moves).toBe("H");
});

test("two players with the same name stay apart", () => {
  const page = openGame();
  for (const player of [0, 1]) page.enter(`#name--${player}`, "Sam");
  page.play("4H");
  expect(texts("#headline", "#status")).toEqual([
    "Sam (2)’s turn",
    "Sam held and kept 4, so Sam (2) is to play.",
  ]);
  expect([$("#name--1").value, $("#player--1 .name-box").dataset.namesake]).toEqual([
    "Sam",
    " (2)",
  ]);
});
