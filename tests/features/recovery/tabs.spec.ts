import { expect, test } from "../../support/browser";
import { Player } from "../../support/player";

const openTab = async (context, site) => new Player(await context.newPage()).open(site.url);

test("a game resumed in a second tab leaves the first, which says so", async ({
  context,
  site,
  page,
  player,
}) => {
  await player.play("66H");
  const second = await openTab(context, site);
  await second.page.click("#resume");
  await expect(page.locator(".notice")).toContainText("moved to another tab");
  await second.play("5H3");
  await expect(page.locator("#resume")).toHaveText("Resume 12–5");
  expect((await player.board()).moves).toBe("");
  await player.play("2");
  await expect(page.locator(".notice")).toContainText("moved to another tab");
  await page.click("#resume");
  await expect(page.locator(".notice")).toHaveCount(0);
  expect((await player.board()).moves).toBe("66H5H3");
  await expect(second.page.locator("#resume")).toBeVisible();
  expect((await second.board()).moves).toBe("");
});

test("four tabs that move at the same instant each resume their own game", async ({
  context,
  site,
}) => {
  const tabs = await Promise.all([..."2345"].map(() => openTab(context, site)));
  const games = [..."2345"].map((face) => face.repeat(10));
  await Promise.all(tabs.map((tab, index) => tab.play(games[index])));
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await tab.page.click("#resume");
    expect((await tab.board()).moves).toBe(games[index]);
  }
});

test("every control shows what another tab has set", async ({ context, site, page, player }) => {
  await page.check("#coach");
  await page.click("#settings");
  const second = await openTab(context, site);
  await second.page.uncheck("#coach");
  await second.enter("#name--1", "Bo");
  await second.page.click("#settings");
  await second.page.uncheck("#motion");
  await expect(page.locator("#motion")).not.toBeChecked();
  await expect(page.locator("#coach")).not.toBeChecked();
  await expect(page.locator("#advice")).toBeHidden();
  await page.keyboard.press("Escape");
  await player.enter("#name--0", "Ada");
  await expect(second.page.locator("#name--0")).toHaveValue("Ada");
  await expect(page.locator("#name--1")).toHaveValue("Bo");
});

test("and so does a page that is come back to, kept alive or loaded anew", async ({
  context,
  site,
  page,
  player,
}) => {
  await page.check("#coach");
  await page.goto("about:blank");
  await (await openTab(context, site)).page.uncheck("#coach");
  await page.goBack();
  await player.reaches("ready");
  await expect(page.locator("#coach")).not.toBeChecked();

  // A page gets no storage event for its own write, as one that was kept alive gets none.
  await page.evaluate(() => {
    localStorage["pig:settings"] = '{"version":1,"coach":true}';
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(page.locator("#coach")).toBeChecked();
  await page.waitForSelector("[data-advice]");
});
