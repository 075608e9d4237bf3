import { readFileSync } from "node:fs";
import { exportOf, fileOf, pastGames } from "../../support/archive";
import { expect, test } from "../../support/browser";
import { setDate } from "../../support/date";
import { fillStorage, Player, spoilDownloads } from "../../support/player";

const EXPORT = readFileSync("tests/fixtures/export-v1.json", "utf8");

async function openGames(page, count) {
  await page.click("#games");
  await expect(page.locator("#game-count")).toHaveText(String(count));
}

async function importFile(page, file, result, count) {
  await page.setInputFiles("#import", file);
  await expect(page.locator("#import-result")).toContainText(result);
  await expect(page.locator("#game-count")).toHaveText(String(count));
}

async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

test("export, delete and import bring back the same games", async ({ page, player }) => {
  await player.enter("#target", 10);
  await player.play("66");
  await player.reload();
  await openGames(page, 1);
  await importFile(page, fileOf(EXPORT), "Added 2 games.", 3);
  await expect(page.locator("#game-list")).toContainText("Easy Pig (as <b>Al</b>)");
  const exported = await downloadBy(page, "#export");

  await page.click("#delete");
  await page.click("#delete-no");
  await importFile(page, fileOf(exported), "Added 0 games. Skipped 3", 3);
  await page.click("#delete");
  await page.click("#delete-yes");
  await expect(page.locator("#game-count")).toHaveText("0");

  await importFile(
    page,
    fileOf(exported.slice(0, -9)),
    /cut short, at line \d+\. No games were added\./,
    0,
  );
  await importFile(page, fileOf(exported), "Added 3 games.", 3);
  expect(await downloadBy(page, "#export")).toBe(exported);
});

test("5,000 games are kept, listed a page at a time, and summed up", async ({ page, player }) => {
  await openGames(page, 0);
  await importFile(page, await exportOf(pastGames(5000)), "Added 5000 games.", 5000);
  await player.reload();
  await openGames(page, 5000);
  await page.click("#more-games");
  await expect(page.locator("#game-list li")).toHaveCount(25);
  await expect(page.locator("#standings li")).toHaveText([
    /Games5000.*Latest: \d+\.\d/,
    /Games5000.*Latest: \d+\.\d/,
  ]);
});

test("with storage full, a finished game is offered for export", async ({ page, player }) => {
  await player.enter("#target", 5);
  await page.evaluate(fillStorage);
  await player.play("6");
  expect(JSON.parse(await downloadBy(page, ".notice >> text='Export'")).games).toMatchObject([
    { moves: "6" },
  ]);
  await openGames(page, 1);
  await expect(page.locator("#games-warning")).toContainText("couldn't be saved");
  await importFile(page, fileOf(EXPORT), "room for about 0", 1);
});

test("if the dialog can't be fetched, Try again brings it within reach", async ({
  page,
  site,
  complaints,
}) => {
  complaints.expected = /Failed to load/;
  await new Player(page).open(site.plainUrl);
  await spoilDownloads(page, "**/assets/*");
  await page.click("#games");
  await expect(page.locator(".notice")).toContainText("couldn't be loaded");
  await Promise.all([page.waitForEvent("load"), page.click(".notice button >> text=Try again")]);
  await openGames(page, 0);
});

test("in an app installed on iOS, Export goes by the share sheet", async ({ page, player }) => {
  await page.evaluate(() => {
    const share = async ({ files }) => (window.shared = await files[0].text());
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await player.play("6".repeat(17));
  await openGames(page, 1);
  await page.click("#export");
  await expect.poll(() => page.evaluate(() => window.shared)).toContain('"moves":"666');
});

test("with storage full in mid-game, Export carries that game", async ({ page, player }) => {
  await page.evaluate(fillStorage);
  await player.play("45");
  const { unfinished } = JSON.parse(await downloadBy(page, ".notice >> text='Export'"));
  expect(unfinished).toMatchObject([{ moves: "45" }]);
});

test("in a long list, an import's outcome is in view, and a deletion keeps the place", async ({
  page,
  player,
}) => {
  await player.reaches("ready");
  await page.setViewportSize({ width: 390, height: 600 });
  await openGames(page, 0);
  await importFile(page, await exportOf(pastGames(40)), "Added 40 games.", 40);
  await expect(page.locator("#import-result")).toBeInViewport({ ratio: 1 });

  await page.click("#more-games");
  const rows = page.locator("#game-list li");
  const neighbour = await rows.nth(19).textContent();
  await rows.nth(20).click();
  await expect(page.locator("#games-dialog")).toHaveCSS("opacity", "0");
  await page.click("#delete-game");
  await expect(page.locator("#games-dialog")).toHaveCSS("opacity", "1");
  await expect(page.locator("#game-count")).toHaveText("39");
  await expect(rows.nth(19)).toHaveText(neighbour);
  await expect(rows.nth(19)).toBeInViewport();
});

test("Undo brings a game back even if storage has filled, and says so", async ({
  page,
  player,
}) => {
  await player.play("6".repeat(17));
  await openGames(page, 1);
  await page.click("#game-list button");
  await page.click("#delete-game");
  await expect(page.locator("#game-count")).toHaveText("0");
  await page.evaluate(fillStorage);
  await page.click("text=Undo");
  await expect(page.locator("#import-result")).toContainText("storage is full");
  await expect(page.locator("#game-count")).toHaveText("1");
});

test("the lists follow another tab", async ({ page, player, context, site }) => {
  await player.reaches("ready");
  await openGames(page, 0);
  const other = await new Player(await context.newPage()).open(site.url);
  await other.play("66");
  await expect(page.locator("#unfinished li")).toHaveCount(1);
  await other.play("6".repeat(15));
  await expect(page.locator("#game-list li")).toHaveCount(1);
  await expect(page.locator("#unfinished li")).toHaveCount(0);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("Export waits for a game, and is dated by the local day", async ({ page, player }) => {
    await player.reaches("ready");
    await setDate(page, new Date("2026-11-02T20:10:00-08:00"));
    await page.click("#games");
    await expect(page.locator("#game-count")).toHaveText("0");
    await expect(page.locator("#export")).toBeHidden();
    await page.setInputFiles("#import", fileOf(EXPORT));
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
    /1000 new games.*room for about (9\d|1[01]\d)\./,
  );
});
