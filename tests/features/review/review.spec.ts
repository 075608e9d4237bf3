import { readFileSync } from "node:fs";
import { formatGameLink, parseGameLink } from "../../../src/storage/links/game-link";
import { expect, test } from "../../support/browser";
import { banking } from "../../support/games";
import { Player } from "../../support/player";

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
  await expect(page.locator("#review-dialog .rows li:visible")).toHaveText([
    /^Player 1 /,
    /^Player 2 held/,
  ]);
  await expect(page.locator("#chart > svg polyline")).toHaveCount(1);
  await page.click("#worst-choice button");
  await expect(page.locator("#step-caption")).toBeInViewport();
});

test("a review lists no choice of the computer's, and none of a person who chose well", async ({
  page,
  player,
}) => {
  await player.enter("#target", 30);
  await page.selectOption("#kind--1", "easy");
  await player.loadDice("1" + "66");
  await page.click("#roll");
  await expect(page.locator("#score--1")).toHaveText("12");
  await player.play("66666");
  await page.click("#review");
  await expect(page.locator("#accuracies b")).toHaveText(["100.0", /^[1-9]?\d\./]);
  await expect(page.locator("#review-dialog .rows li")).toHaveCount(0);
  await expect(page.locator("#worst-title, #delete-game").locator("visible=true")).toHaveCount(0);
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
  await expect(caption).toContainText("goes first");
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
    site.plainUrl + formatGameLink(parseGameLink(LINK).value),
  );
});
