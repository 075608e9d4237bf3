import { readFileSync } from "node:fs";
import { formatTurn, parseTurn } from "../../src/storage/links/turn-link";
import { expect, test } from "../support/browser";
import { playMoves } from "../support/games";

const TURN = readFileSync("tests/fixtures/turn-v1.txt", "utf8").trim();
const back = (page) => page.evaluate(() => void setTimeout(() => history.back(), 20));

test("Back closes one dialog at a time, and stays on the page", async ({ page, player, site }) => {
  await player.play("6".repeat(17));
  await page.click("#games");
  await page.click("#game-list button");
  await page.waitForSelector("#verdict");
  await back(page);
  await expect(page.locator("dialog[open]")).toHaveCount(1);
  await expect(page.locator("dialog[open]")).toHaveId("games-dialog");
  await back(page);
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(page).toHaveURL(site.url);
  expect((await player.board()).phase).toBe("over");
});

test("after dialogs that were closed, and a reload, one Back leaves the page", async ({
  page,
  player,
}) => {
  for (const button of ["#rules", "#settings"]) {
    await page.click(button);
    await page.click("dialog[open] >> text=Close");
  }
  await player.reload();
  await back(page);
  await expect(page).toHaveURL("about:blank");
});

test("after two links, Back shows the first, and then leaves", async ({ page, site }) => {
  const other = formatTurn({ ...parseTurn(TURN).value, id: "other", game: playMoves("66H") });
  for (const [go, score] of [
    [() => page.goto(site.url + TURN), "13"],
    [() => page.goto(site.url + other), "12"],
    [() => back(page), "13"],
  ]) {
    await go();
    await expect(page.locator("#score--0")).toHaveText(score);
  }
  await back(page);
  await expect(page).toHaveURL("about:blank");
});
