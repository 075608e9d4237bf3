import { expect, test } from "../support/browser";
import { Player } from "../support/player";
import { serveSite } from "../support/site";

test("spec 23: the built site plays from a sub-path, and needs nothing outside it", async ({
  page,
  context,
}) => {
  const site = await serveSite();
  const strays = [];
  context.on("response", (response) => {
    if (response.status() >= 400 || !response.url().startsWith(site.url))
      strays.push(response.url());
  });
  expect((await page.request.get(new URL("/index.html", site.url).href)).status()).toBe(404);

  const player = await new Player(page).open(site.url);
  await player.play(`251${"6".repeat(17)}`);
  await expect(page.locator("#score--1")).toHaveText("100 🎉");
  await page.click("#review");
  await expect(page.locator("#verdict")).toContainText("Player 2 won");
  await player.isCached();
  for (const button of ["dialog >> text=Close", "#play", "#classroom", "#lab"])
    await page.click(button);
  await page.waitForSelector("#stop-number");
  expect(strays).toEqual([]);
  site.close();
});
