import { readFileSync } from "node:fs";
import { expectNoSidewaysScroll, expectNoViolations } from "../support/access";
import { fileOf } from "../support/archive";
import { expect, test } from "../support/browser";
import { openWay, Player } from "../support/player";

async function addPlayers(page, count) {
  await openWay(page, "together");
  for (let added = 0; added < count; added++) await page.click("#add-player");
  await page.keyboard.press("Escape");
}

test("any player can be removed, the table is remembered, and an earlier game stays set aside", async ({
  page,
  player,
}) => {
  await player.play("66H");
  await page.click("#new-game");
  await addPlayers(page, 4);
  for (const [seat, name] of ["Ann", "Bo", "Cy"].entries())
    await player.enter(`#name--${seat}`, name);
  await page.check("#coach");
  await openWay(page, "together");
  await expect(page.locator("#add-player")).toBeDisabled();
  await page.selectOption("#seat--3", "steady");
  for (const seat of [5, 1, 3]) await page.click(`#remove-player--${seat}`);
  await player.reload();
  const names = () => page.$$eval("[id^=name--]", (fields) => fields.map(({ value }) => value));
  expect(await names()).toEqual(["Ann", "Cy", "Steady Pig"]);
  await expect(page.locator("[id^=chance--]")).toHaveText(["37%", "33%", "30%"]);
  await expect(page.locator("#advice")).toContainText("estimated");
  await expect(page.locator("#map")).toBeHidden();
  await expect(page.locator("#resume")).toHaveText("Resume 12–0");
  await addPlayers(page, 1);
  expect((await names()).at(-1)).toBe("Player 2");
  await expect(page.locator("#chance--3")).toHaveText(/^2\d%$/);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  async function expectAllInView(page) {
    const boxes = await page.$$eval("#race .progress-stacked, #die, #roll, #hold", (all) =>
      all.map((part) => part.getBoundingClientRect().toJSON()),
    );
    const isInView = ({ top, left, bottom, right, width }) =>
      top >= 0 && left >= 0 && bottom <= 568 && right <= 320 && width > 40;
    expect(boxes.map(isInView)).toEqual(Array(9).fill(true));
  }

  test("six play to the win by touch, and the game is resumed, reviewed, shared and moved", async ({
    page,
    player,
    browser,
  }) => {
    await player.play("6".repeat(17));
    await page.click("#new-game");
    await addPlayers(page, 4);
    await player.enter("#target", 20);
    for (const seat of [0, 1, 3, 5])
      await player.enter(`#name--${seat}`, (seat < 2 ? "W" : "M").repeat(24));
    await page.click(".notice >> text=No");
    await page.selectOption("#kind--2", "easy");
    await page.selectOption("#kind--4", "perfect");
    const tap = async (button) => {
      await page.tap(`#${button}`);
      await expectAllInView(page);
    };
    // The computers' dice follow the hold before their turn.
    const playOn = async (moves, computerDice) => {
      await player.play(moves, tap);
      await player.reaches("ready");
      await player.loadDice(computerDice);
      await page.click("#hold");
      await player.reaches("ready");
    };

    await player.play("341", tap);
    await playOn("25", "56");
    await playOn("2", "41");
    await player.reload();
    await page.tap("#resume");
    expect((await player.board()).scores).toEqual([0, 7, 11, 2, 0, 0]);
    await page.tap("#all-turns--2");
    await expect(page.locator("#score-sheet ol").nth(2)).toHaveText("+11 11");
    await page.keyboard.press("Escape");
    await player.play("6662", tap);

    await expect(page.locator(".ranking bdi").first()).toHaveText(/M \(2\)$/);
    await expect(page.locator("#wins--5")).toHaveText("1");
    await expect(page.locator("#wins--5")).toBeInViewport({ ratio: 0.9 });
    await page.tap("#review");
    await expect(page.locator("#chart > svg polyline")).toHaveCount(6);
    await expect(page.locator("#review-map")).toBeHidden();
    await expectNoSidewaysScroll(page);
    const review = await page.textContent("#worst-choices");
    expect(review).toMatch(/estimated/);
    expect(await page.textContent("#review-content")).not.toMatch(/\d\.\d%/);
    const link = await player.share("#share");
    const visitor = await browser.newPage();
    await new Player(visitor).open(link);
    await expect(visitor.locator("#worst-choices")).toHaveText(review);

    await page.keyboard.press("Escape");
    await page.tap("#games");
    const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#export")]);
    await visitor.keyboard.press("Escape");
    await visitor.click("#games");
    await visitor.setInputFiles("#import", fileOf(readFileSync(await download.path())));
    await expect(visitor.locator("#game-list")).toContainText("20–11–7–2–0–0");
    await visitor.close();
  });
});

for (const [colorScheme, viewport] of [
  ["light", { width: 320, height: 568 }],
  ["dark", { width: 1366, height: 650 }],
]) {
  test(`axe finds nothing at a table of six, in ${colorScheme}`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await player.enter("#target", 12);
    await addPlayers(page, 4);
    await page.check("#coach");
    await page.waitForSelector("[data-advice]");
    for (const moves of ["4H51H6", "6"]) {
      await player.play(moves);
      await expectNoViolations(page);
    }
    await page.click("#review");
    await page.waitForSelector("#verdict");
    await expectNoViolations(page);
  });
}

test("white can be read on every seat's colour, which axe can't judge under a gradient", async ({
  page,
  player,
}) => {
  await addPlayers(page, 4);
  for (let seat = 0; seat < 6; seat++) {
    const color = await page.$eval("#tray", (tray) => getComputedStyle(tray).backgroundColor);
    const [red, green, blue] = color
      .match(/\d+/g)
      .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    expect(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05), color).toBeGreaterThan(
      4.5,
    );
    await player.play("H");
  }
});

test("on a phone, three players get big numerals, and six still fit", async ({ page, player }) => {
  await player.reaches("ready");
  await page.setViewportSize({ width: 390, height: 844 });
  const numeralSize = () =>
    page.$eval("#score--0", (bar) => parseFloat(getComputedStyle(bar).fontSize));
  await addPlayers(page, 1);
  expect(await numeralSize()).toBeGreaterThan(22);
  await addPlayers(page, 3);
  expect(await numeralSize()).toBeGreaterThan(14);
  await expect(page.locator("#settings")).toBeInViewport({ ratio: 1 });
});
