// Faults that players met in the review and the past games.

import { readFileSync } from "node:fs";
import { exportOf, fileOf, pastGames, playOut } from "../../support/archive";
import { banking } from "../../support/games";
import { fillStorage } from "../../support/player";
import { seededRandom } from "../../support/random";
import { setDate } from "../../support/date";
import { expect, test } from "../../support/browser";

const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

test("a won game keeps the names that it ended with", async ({ page, player }) => {
  for (const [seat, name] of ["Ann", "Bob"].entries()) await player.enter(`#name--${seat}`, name);
  await player.play(`HH${"6".repeat(17)}`);
  for (const [seat, name] of ["Bob", "Ann"].entries()) await player.enter(`#name--${seat}`, name);
  await page.click("#review");
  const link = await player.share("#share");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("#verdict")).toContainText("Ann won");
});

test("a link is what shows, over any dialog, and Back closes it", async ({
  page,
  player,
  site,
}) => {
  await player.reaches("ready");
  const open = page.locator("dialog[open]");
  await page.click("#rules");
  await page.waitForSelector("#goal");
  await page.goto(site.url + LINK);
  await page.waitForSelector("#verdict");
  await expect(open).toHaveId("review-dialog");
  await page.goBack();
  await expect(open).toHaveCount(0);
  await page.goForward();
  await page.waitForSelector("#verdict");
  await page.goto(site.url + LINK.slice(0, -9));
  await expect(open).toHaveCount(0);
  await expect(page.locator(".notice")).toContainText("cut short");
});

test("a picked move outlasts a hover, and its words agree with its board", async ({
  page,
  player,
}) => {
  await player.play(`55555H1${"6".repeat(13)}`);
  await page.click("#review");
  await page.click("#review-more summary");
  await page.click("#worst-choices button");
  const picked = await page.textContent("#step-caption");
  await page.hover("#chart", { position: { x: 5, y: 20 } });
  await expect(page.locator("#step-caption")).toHaveText(picked);
  await page.fill("#step", "5");
  await expect(page.locator("#step-caption")).toContainText(
    "rolled a 5 at 0–0, for a turn total of 25",
  );
  await expect(page.locator("#step-board .turn-total").first()).toHaveText("25");
});

test("a loss with the clock a year ahead doesn't spoil a streak, and one game can be deleted", async ({
  page,
  player,
}) => {
  await player.enter("#target", 5);
  for (const [year, moves] of [
    [2026, "6"],
    [2027, "H6"],
    [2026, "6"],
    [2026, "5"],
  ]) {
    await setDate(page, new Date(year, 5, 1));
    await page.click("#new-game");
    await player.play(moves);
  }
  await page.click("#games");
  const first = page.locator("#standings li", { hasText: "Player 1" });
  await expect(first).toContainText("Streak2");
  await page.getByRole("button", { name: /^Delete the game of .*2027/ }).click();
  await expect(first).toContainText("Streak3");
  await page.click("text=Undo");
  await expect(first).toContainText("Streak2");
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("Export waits for a game, and is dated by the local day; a seat that changed hands is explained", async ({
    page,
    player,
  }) => {
    await player.reaches("ready");
    await setDate(page, new Date("2026-11-02T20:10:00-08:00"));
    await page.click("#games");
    await expect(page.locator("#game-count")).toHaveText("0");
    await expect(page.locator("#export")).toBeHidden();
    const file = readFileSync("tests/fixtures/export-v1.json", "utf8").replace(
      '"from": 3',
      '"from": 4',
    );
    await page.setInputFiles("#import", fileOf(file));
    await expect(page.locator("#standings-note")).toContainText("In 1 game a seat changed hands");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
    expect(download.suggestedFilename()).toBe("pig-games-2026-11-02.json");
  });
});

test("an import that won't fit says about how many would", async ({ page, player }) => {
  await player.reaches("ready");
  await page.evaluate(() => (localStorage.kept = "x".repeat(30_000)));
  await page.evaluate(fillStorage);
  await page.evaluate(() => delete localStorage.kept);
  await page.click("#games");
  await page.setInputFiles("#import", await exportOf(pastGames(1000)));
  await expect(page.locator("#import-result")).toContainText(
    /1,000 new games.*room for about (9\d|1[01]\d)\./,
  );
});

test("Games solves nothing beyond 100, and leaves a coached game off the chart", async ({
  page,
  player,
}) => {
  await page.check("#coach");
  await page.waitForSelector("[data-advice]");
  await player.enter("#name--0", "Ada");
  await player.play("66");
  await page.uncheck("#coach");
  await player.play("6".repeat(15));
  await player.reload();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.solves = [];
    Worker.prototype.postMessage = function (target) {
      window.solves.push(target);
      postMessage.call(this, target);
    };
  });
  const [long, ...usual] = pastGames(5);
  const holdEarly = ({ turnTotal }) => (turnTotal > 9 ? "hold" : "roll");
  await page.click("#games");
  await page.setInputFiles(
    "#import",
    await exportOf([
      ...usual,
      { ...long, game: playOut(1000, [holdEarly, holdEarly], seededRandom(1)) },
    ]),
  );
  await expect(page.locator("#standings li", { hasText: "Ada" }).locator("circle")).toHaveCount(4);
  await page.click("text=Try mistakes again");
  await page.waitForSelector("#quiz-roll");
  expect(await page.evaluate(() => window.solves)).toEqual([100]);
});

test("a review opens short, with accuracy, and with one figure for the winner", async ({
  page,
  player,
}) => {
  await player.play(`${banking(97)}H6`);
  await page.click("#review");
  await expect(page.locator("#verdict")).toContainText("won 100–0");
  await expect(page.locator("#accuracies li")).toHaveText([
    /^Player 1\s*\d+\.\d$/,
    /^Player 2\s*\d+\.\d$/,
  ]);
  await expect(page.locator("#review-dialog .rows li:visible")).toHaveCount(1);
  await page.click("#biggest-moment button");
  await expect(page.locator("#step-caption")).toBeInViewport();
});

test("a trifle is not listed, and only those who asked the coach hear of a blunder", async ({
  page,
  player,
}) => {
  async function reviewOf(moves) {
    await player.play(moves);
    await page.click("#review");
    await page.waitForSelector("#verdict");
    const choices = await page.textContent("#worst-choices");
    await page.keyboard.press("Escape");
    await page.click("#new-game");
    return choices;
  }

  // Holding at 20 costs 0.06%, and holding at 5 over 3%.
  const game = `5555H5H${"6".repeat(14)}`;
  const betweenPeople = await reviewOf(game);
  expect(betweenPeople).toContain("Player 2 held");
  expect(betweenPeople).not.toMatch(/Player 1 held|blunder/i);
  await page.check("#coach");
  await page.waitForSelector("[data-advice]");
  expect(await reviewOf(game)).toMatch(/Blunder/);
});
