import { expect, test } from "../../support/browser";
import { banking } from "../../support/games";
import { stopClock } from "../../support/stopped-clock";

test("the map marks the game, and reads out by keys and by pointer", async ({ page, player }) => {
  await page.check("#coach");
  await player.play("H4H");
  await page.click("#map");
  await expect(page.locator("#map-position")).toContainText("0–4");
  for (const key of ["Shift+ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("#map-reading")).toHaveText(/^With 0 against 0: first hold at 21/);
  const { width } = await page.locator("#map-area").boundingBox();
  await page.hover("#map-area", { position: { x: 0.705 * width, y: 0.295 * width } });
  await expect(page.locator("#map-reading")).toHaveText("With 70 against 70: roll until you win.");
  const colors = await page.evaluate(() => {
    const canvas = document.querySelector("#map-canvas").getContext("2d");
    const column = canvas.getImageData(0, 0, 1, 100).data;
    const swatches = [...document.querySelectorAll("#map-legend i")];
    return [99, 0].map((row) => {
      const color = `rgb(${column.slice(4 * row, 4 * row + 3).join(", ")})`;
      return swatches.find(({ style }) => style.backgroundColor === color).parentNode.textContent;
    });
  });
  expect(colors).toEqual(["19–21", "never: roll to win"]);
});

test("the map names whose position it marks, and says where rolling is right again", async ({
  page,
  player,
}) => {
  await page.check("#coach");
  await player.play(`${banking(46)}${banking(43)}66652`);
  await page.waitForSelector("[data-advice=roll]");
  await page.evaluate(stopClock);
  await page.selectOption("#kind--0", "easy");
  await page.click("#map");
  await expect(page.locator("#map-across")).toHaveText("Easy Pig’s score");
  await expect(page.locator("#map-reading")).toContainText(
    /first hold at 20, roll again from 2[1-5]/,
  );
});

test("the map's ring follows a die that lands behind it", async ({ page, player }) => {
  await page.check("#coach");
  await player.play("4H5");
  await page.waitForSelector("#map");
  await player.withMotion();
  await page.evaluate(stopClock);
  await player.loadDice("1");
  for (const button of ["#roll", "#map"]) await page.click(button);
  await expect(page.locator("#map-position")).toContainText("Player 2’s position, at 0–4");
  await page.evaluate(() => window.passTime(600));
  await expect(page.locator("#map-position")).toContainText("Player 1’s position, at 4–0");
});

test("the map of an old game doesn't mark the one on the board as helped", async ({
  page,
  player,
}) => {
  await player.play("6".repeat(17));
  await page.click("#new-game");
  await player.play("45");
  for (const button of ["#games", "#game-list button", "#review-more summary", "#review-map"])
    await page.click(button);
  await page.waitForSelector("#map-area");
  expect(await page.evaluate(() => Object.values({ ...localStorage }).join())).not.toContain(
    "helped",
  );
});
