// A newcomer's first minute, and a regular's.

import { expect, test } from "../../support/browser";
import { playToEnd } from "../../support/daily";
import { setDate } from "../../support/date";
import { openWay } from "../../support/player";

test.use({ viewport: { width: 390, height: 664 }, timezoneId: "UTC" });

test("the tray teaches the rule until a game has been finished", async ({ page, player }) => {
  const remark = page.locator("#remark");
  await expect(remark).toHaveText(/your turn total. A\s1 loses it, and Hold keeps it/);
  await player.play("6");
  await expect(remark).toHaveText(/Hold to keep the turn total. A 1 loses it/);
  await player.play("6".repeat(16));
  await player.reload();
  await expect(remark).toHaveText("Press Roll.");
});

test("one tap plays the computer, and after each win one tap is the next step", async ({
  page,
  player,
}) => {
  await player.enter("#target", 5);
  await page.click("#suggestion[data-kind=computer]");
  for (const level of ["easy", "steady"]) {
    await expect(page.locator("#kind--1")).toHaveValue(level);
    await player.play("6");
    await expect(page.locator(".final-score")).toHaveText(["5", "0"]);
    await expect(page.locator("#play-today")).toBeHidden();
    await page.click("#next-level");
  }
  await expect(page.locator("#kind--1")).toHaveValue("perfect");
  await player.play("6");
  await expect(page.locator("#next-level")).toBeHidden();
  await page.click("#play-today");
  await expect(page.locator("#mode")).toContainText("Daily");

  await page.evaluate(playToEnd, 20);
  await page.click("#new-game");
  await player.play("6");
  await expect(page.locator("#result-buttons button:visible")).toHaveText(["Play again", "Review"]);
});

test("a loss to Easy leads to no next level", async ({ page, player }) => {
  await player.enter("#target", 5);
  await page.click("#suggestion");
  await player.loadDice("16");
  await page.click("#roll");
  await expect(page.locator("#play-today")).toBeVisible();
  await expect(page.locator("#next-level")).toBeHidden();
});

test("the computer is offered only to two unnamed people, before a move and with nothing to resume", async ({
  page,
  player,
}) => {
  const suggestion = page.locator("#suggestion");
  await player.enter("#name--1", "Bo");
  await expect(suggestion).toBeHidden();
  await player.enter("#name--1", "");
  await expect(suggestion).toBeVisible();
  const die = await page.locator("#die").boundingBox();
  await player.play("4");
  await expect(suggestion).toBeHidden();
  expect(await page.locator("#die").boundingBox()).toEqual(die);
  await page.click("#new-game");
  await expect(page.locator(".tray-head button:visible")).toHaveText(["Resume"]);
});

test("a streak shows on opening, one tap from today's game, and costs a first visit no download", async ({
  page,
  player,
}) => {
  const lateScripts = () =>
    page.evaluate(async () => {
      const loaded = performance
        .getEntriesByType("resource")
        .map(({ name }) => name.split("/").at(-1));
      const html = await (await fetch(location.pathname)).text();
      return loaded.filter((file) => file.endsWith(".js") && !html.includes(file)).length;
    });
  await page.waitForSelector("#suggestion");
  expect(await lateScripts()).toBe(0);

  await setDate(page, new Date("2026-12-25T12:00:00Z"));
  await openWay(page, "today");
  await page.click("#daily");
  await page.evaluate(playToEnd, 20);
  await player.reload();
  await expect(page.locator("#suggestion")).toHaveAttribute("data-kind", "computer");

  await setDate(page, new Date("2026-12-26T12:00:00Z"));
  await player.reload();
  await expect(page.locator("#suggestion[data-kind=daily]")).toContainText("1 day in a row");
  expect(await lateScripts()).toBeGreaterThan(0);
  await page.click("#suggestion");
  await expect(page.locator("#mode")).toHaveText("Daily · Dec 26");
});
