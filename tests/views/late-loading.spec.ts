// What happens between a press and the arrival of its code.

import { expect, test } from "../support/browser";
import { spoilDownloads } from "../support/player";

/** Holds back every download from here on, and gives the function that lets them through. */
async function holdDownloads(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/*", (route) => released.then(() => route.continue()));
  return release;
}

for (const [button, dialog] of [
  ["#rules", "#rules-dialog"],
  ["#settings", "#settings-dialog"],
  ["#games", "#games-dialog"],
  ["#play", "#play-dialog"],
]) {
  test(`R straight after ${button} makes no move, however slow the network`, async ({
    page,
    player,
  }) => {
    const release = await holdDownloads(page);
    await page.click(button);
    await page.keyboard.press("r");
    release();
    await expect(page.locator(dialog)).toBeVisible();
    expect((await player.board()).moves).toBe("");
  });
}

for (const [choice, choose] of [
  ["a roll", (player) => player.play("4")],
  ["New Game", ({ page }) => page.click("#new-game")],
]) {
  test(`a slow dialog says so, and gives way to ${choice}`, async ({ page, player }) => {
    const release = await holdDownloads(page);
    await page.click("#games");
    await expect(page.locator(".notice")).toContainText("still loading");
    await choose(player);
    release();
    await expect(page.locator(".notice")).toHaveCount(0);
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  });
}

test("if the network goes on a first visit, a plain game needs nothing more", async ({
  page,
  plainPlayer: player,
}) => {
  await page.context().setOffline(true);
  await player.enter("#target", 10);
  await player.play("6H4H");
  await player.withMotion();
  await player.play("6");
  await page.click("#rematch");
  await player.play("H66");
  await expect(page.locator("#wins--0")).toHaveText("2");
  await page.click("#rules");
  await expect(page.locator("#goal")).toHaveText("First to 10 wins!");
  await expect(page.locator(".notice")).toHaveCount(0);
});

for (const kind of ["js", "css"]) {
  test(`after a ${kind} file has failed, each press offers the reload, which keeps the game`, async ({
    page,
    plainPlayer: player,
  }) => {
    await player.play("45");
    await spoilDownloads(page, `**/assets/*.${kind}`);
    await page.click("#games");
    await page.click(".notice >> text=OK");
    await page.click("#games");
    await Promise.all([page.waitForEvent("load"), page.click(".notice button >> text=Try again")]);
    await page.click("#games");
    await expect(page.locator("#unfinished")).toContainText("turn total 9");
    expect((await player.board()).moves).toBe("45");
  });
}

test("a fragment that is no link of Pig's is left alone", async ({ page, player, site }) => {
  await page.goto(`${site.url}#top`);
  await player.play("4");
  await page.click("#rules");
  await page.waitForSelector("#goal");
  await expect(page).toHaveURL(/#top$/);
});
