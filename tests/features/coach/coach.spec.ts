import { readFileSync } from "node:fs";
import { banking } from "../../support/games";
import { Player, SIZES } from "../../support/player";
import { stopClock } from "../../support/stopped-clock";
import { expect, test } from "../../support/browser";

const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

async function expectChances(page, ...chances) {
  await expect(page.locator("[id^=chance--]")).toHaveText(chances);
}

test("the coach is off at first, and then gives chances and advice", async ({ page, player }) => {
  await expect(page.locator("#chance--0")).toBeHidden();
  await page.check("#coach");
  await expectChances(page, "53.1%", "46.9%");
  await expect(page.locator("[data-advice=roll]")).toHaveText(
    "Roll: 53.1% to win, or 46.9% if you hold",
  );
  await player.play(`${banking(41)}${banking(49)}6664`);
  await expect(page.locator("[data-advice=hold]")).toHaveText(
    "Hold: 60.2% to win, or 60.1% if you roll",
  );
  // Otherwise Perfect might finish its turn before the check.
  await page.evaluate(stopClock);
  await page.selectOption("#kind--0", "perfect");
  await expect(page.locator("#advice")).not.toHaveAttribute("data-advice");
});

for (const size of SIZES) {
  test(`at ${size.width}x${size.height} the coach moves no button and covers nothing`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(size);
    const box = (selector) => page.locator(selector).boundingBox();
    const roll = await box("#roll");
    await player.play("2");
    await page.click("#new-game");
    await page.check("#coach");
    await page.waitForSelector("[data-advice]");
    for (const seat of [0, 1]) await player.enter(`#name--${seat}`, "W".repeat(24));
    await player.play("661");
    expect(await box("#roll")).toEqual(roll);
    for (const part of ["#roll", "#hold", "#die", "#advice"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    const [die, coach] = [await box("#die"), await box(".coach")];
    expect(coach.y > die.y + die.height || coach.x > die.x + die.width).toBe(true);
  });
}

test("the map marks the game, and reads out by keys and by pointer", async ({ page, player }) => {
  await page.check("#coach");
  await player.play("H4H");
  await page.click("#map");
  await expect(page.locator("#map-position")).toContainText("0–4");
  for (const key of ["Shift+ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("#map-reading")).toHaveText(/^With 0 against 0, first hold at 21/);
  const { width } = await page.locator("#map-area").boundingBox();
  await page.hover("#map-area", { position: { x: 0.705 * width, y: 0.295 * width } });
  await expect(page.locator("#map-reading")).toHaveText("With 70 against 70, roll until you win.");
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

test("a game is reviewed and shared, and a clean profile sees the same review", async ({
  page,
  player,
  browser,
}) => {
  await player.enter("#name--0", "<b>Al</b>");
  await player.play(`H23H${"6".repeat(17)}`);
  await page.click("#review");
  await expect(page.locator("#verdict")).toContainText("<b>Al</b> won 100–5 with");
  await expect(page.locator("#worst-choices")).toContainText("Rolling was better, by 4.0%");
  const review = await page.innerText("#review-content");
  const link = await player.share("#share");

  const visitor = await browser.newPage();
  await visitor.goto(`${link}.`);
  await visitor.waitForSelector("#verdict");
  expect(await visitor.innerText("#review-content")).toBe(review);
  expect(await visitor.evaluate(() => localStorage.length)).toBe(0);
  await visitor.close();
});

test("a review steps by keys, buttons, the chart and its lists", async ({ page, site }) => {
  await new Player(page).open(site.url + LINK);
  const caption = page.locator("#step-caption");
  await expect(caption).toContainText("Start.");
  await page.keyboard.press("ArrowRight");
  await expect(caption).toContainText("Move 1 of 16. Zoë 🐷 rolled a 3 at 0–0");
  await page.click("#step-on");
  await page.press("#step", "ArrowRight");
  await expect(caption).toContainText("Move 3 of");
  await page.click("#chart");
  await expect(caption).toContainText("Move 8 of");
  await expect(page.locator(".chart-marker")).toHaveCount(1);
  await page.click("#worst-choices button");
  await expect(caption).toContainText("was better, by");
});

test("a link leaves the visitor's game alone, and a cut one says so", async ({
  page,
  player,
  site,
}) => {
  await player.play("45");
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await page.goto(site.url + LINK.slice(0, -3));
  await expect(page.locator(".notice")).toContainText("cut short");
  await page.goto(site.url + LINK);
  await expect(page.locator("#verdict")).toContainText("won 25–20");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(site.url);
  expect([(await player.board()).moves, await stored()]).toEqual(["45", before]);
});

test("on plain http, sharing gives a link to select", async ({ page, site }) => {
  await new Player(page).open(site.plainUrl + LINK);
  await page.click("#share");
  await expect(page.locator(".notice")).toContainText("Copy this");
  await expect(page.locator("#share-link")).toHaveValue(
    site.plainUrl + readFileSync("tests/fixtures/link-v2.txt", "utf8").trim(),
  );
});

test("the coach, the review, the map and the past games work offline", async ({ page }) => {
  const player = await new Player(page).openOffline();
  await player.reload();
  await page.check("#coach");
  await expectChances(page, "53.1%", "46.9%");
  await player.play("6".repeat(17));
  await page.click("#games");
  await page.click("#game-list button");
  await page.click("#review-more summary");
  await page.click("#review-map");
  await expect(page.locator("#map-reading")).toContainText("first hold at 21");
});

test("set to speak after the move, the coach is on at once, and names who made a mistake", async ({
  page,
  player,
}) => {
  await page.selectOption("#coach-when", "after");
  await expect(page.locator("#coach")).toBeChecked();
  await player.play("5");
  await expect(page.locator("#advice")).toHaveText("Player 1: that roll was the best choice.");
  await expect(page.locator("[data-advice], #map:visible")).toHaveCount(0);
  await player.play("H");
  await expect(page.locator("#advice")).toHaveText(
    "Player 1: that hold at 5 was a blunder. It cost 4.0%.",
  );
  await page.uncheck("#coach");
  await expect(page.locator("#coach-when")).toHaveValue("off");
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
