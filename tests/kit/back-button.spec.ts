import { readFileSync } from "node:fs";
import { expect, test } from "../support/browser";

const TURN = readFileSync("tests/fixtures/turn-v1.txt", "utf8").trim();
const back = (page) => page.evaluate(() => history.back());

test("Back closes one dialog at a time, and stays on the page", async ({ page, player, site }) => {
  await player.play("6".repeat(17));
  await page.click("#games");
  await page.click("#game-list button");
  await page.waitForSelector("#verdict");
  await back(page);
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
  await player.hasDownloaded("back-button");
  await back(page);
  await expect(page).toHaveURL("about:blank");
});

test("and so it does after two links", async ({ page, player, site }) => {
  await player.reaches("ready");
  for (const link of [TURN, `${TURN}.`]) {
    await page.goto(site.url + link);
    await page.waitForFunction(() => !location.hash);
  }
  await back(page);
  await expect(page).toHaveURL("about:blank");
});
