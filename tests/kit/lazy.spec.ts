// What happens between a press and the arrival of its code.

import { expect, test } from "../support/browser";

/** Holds a download back, and gives the function that lets it through. */
async function holdBack(page, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/assets/${name}-*`, (route) => released.then(() => route.continue()));
  return release;
}

for (const [choice, choose] of [
  ["a roll", (player) => player.play("4")],
  ["New Game", ({ page }) => page.click("#new-game")],
]) {
  test(`a slow choice gives way to ${choice}`, async ({ page, player }) => {
    const release = await holdBack(page, "by-link");
    await page.click("#play");
    await page.click("#play-by-link");
    await choose(player);
    release();
    await player.hasDownloaded("by-link");
    await expect(page.locator("#mode")).toBeEmpty();
  });
}

test("a win counts though the result's code comes after New Game", async ({ page, player }) => {
  const release = await holdBack(page, "result");
  await player.enter("#target", 5);
  await player.play("6");
  await page.click("#new-game");
  release();
  await player.play("6");
  await expect(page.locator("#wins--0")).toHaveText("2");
});

test("a fragment that is no link of Pig's is left alone", async ({ page, player, site }) => {
  await page.goto(`${site.url}#top`);
  await player.play("4");
  await page.click("#rules");
  await page.waitForSelector("#goal");
  await expect(page).toHaveURL(/#top$/);
});
