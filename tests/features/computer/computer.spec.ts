import { readFileSync } from "node:fs";
import { expect, test } from "../../support/browser";
import { Player } from "../../support/player";
import { stopClock } from "../../support/stopped-clock";

/** The computer's turn at 0–0, when every roll is a 4. Perfect first holds at 21. */
const OPENINGS = { easy: "444H", steady: "44444H", perfect: "444444H" };
const SIXES = "6".repeat(17);

for (const [kind, turn] of Object.entries(OPENINGS)) {
  test(`a whole game against ${kind}, offline`, async ({ page }) => {
    const player = await new Player(page).openOffline();
    await player.reload();
    await page.selectOption("#kind--1", kind);
    await player.loadDice(turn.replace("H", ""));
    await page.click("#hold");
    await player.play(SIXES);
    expect(await player.board()).toMatchObject({ phase: "over", moves: `H${turn}${SIXES}` });
  });
}

test("two computers play each other to the end, offline, with real dice", async ({ page }) => {
  const player = await new Player(page).openOffline();
  await player.enter("#target", 25);
  await page.selectOption("#kind--1", "steady");
  await page.selectOption("#kind--0", "perfect");
  await player.reaches("over");
  await expect(page.locator("#status")).toContainText(/(Perfect|Steady) Pig .* wins/);
  await player.reload();
  await expect(page.locator("#kind--0")).toHaveValue("human");
  await expect(page.locator("#kind--1")).toHaveValue("steady");
});

test("after a reload on the computer's turn, Resume lets it carry on", async ({ page, player }) => {
  await page.selectOption("#kind--1", "perfect");
  await player.loadDice("444444");
  await page.click("#hold");
  await page.waitForSelector("#history--1 [data-face]");
  await player.reload();
  await player.loadDice("444444");
  await page.click("#resume");
  await player.reaches("ready");
  expect((await player.board()).moves).toBe(`H${OPENINGS.perfect}`);
});

test("a game between two people fetches no solver code", async ({ page, site }) => {
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  const player = await new Player(page).open(site.plainUrl);
  await player.play(`4H${SIXES}`);
  await page.waitForSelector("#rematch");
  const code = scripts.map((url) => readFileSync(`dist/assets/${url.split("/").at(-1)}`, "utf8"));
  expect(code.join()).toContain("Play again");
  expect(code.join()).not.toMatch(/firstHold/);
});

test("a long solve shows progress, leaves the page live, and can be called off", async ({
  page,
  player,
}) => {
  await player.enter("#target", 1000);
  await page.selectOption("#kind--1", "perfect");
  await expect(page.locator("#solver progress")).toBeVisible();
  await player.play("45H");
  await page.selectOption("#kind--1", "human");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await player.board()).toMatchObject({ phase: "ready", moves: "45H" });

  await page.selectOption("#kind--1", "perfect");
  await player.enter("#target", 10);
  await page.click("#new-game");
  await player.loadDice("66");
  await page.click("#hold");
  await player.reaches("over");
  expect((await player.board()).moves).toBe("H66");
  await expect(page.locator("#solver")).toBeEmpty();
});

test(`the computer waits while a seat's list is open, and plays on once it is closed unchanged`, async ({
  page,
  player,
}) => {
  await page.selectOption("#kind--1", "easy");
  await page.evaluate(stopClock);
  await page.click("#hold");
  await page.click("#kind--1");
  await player.loadDice("55");
  await page.evaluate(() => window.passTime(10_000));
  expect((await player.board()).moves).toBe("H");
  await page.keyboard.press("Escape");
  await expect(page.locator("select:open")).toHaveCount(0);
  await page.evaluate(() => window.passTime(10_000));
  expect((await player.board()).moves).toBe("H55H");
});
