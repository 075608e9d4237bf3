import { expect, test } from "./support/browser";
import { Player } from "./support/player";
import { serveSite } from "./support/site";

async function winWithConfetti(player, lastMoves = "6") {
  await player.play(lastMoves.slice(0, -1));
  await player.withMotion();
  await player.play(lastMoves.at(-1));
  await expect(player.page.locator("body > canvas")).toBeVisible();
}

test("after one visit, a whole game plays offline to the confetti", async ({ page }) => {
  const player = await new Player(page).openOffline();
  await player.reload();
  await winWithConfetti(player, `251${"6".repeat(17)}`);
});

test("the first visit itself can load its parts offline", async ({ page }) => {
  const player = await new Player(page).openOffline();
  await player.enter("#target", 5);
  await winWithConfetti(player);
});

test("the page can be installed, with all its icons", async ({ page, player, site }) => {
  await player.reaches("ready");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { icons, ...manifest } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ start_url: "./", scope: "./", display: "standalone" });
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = await page.getAttribute("link[rel=apple-touch-icon]", "href");
  for (const path of [apple, ...icons.map(({ src }) => src)]) {
    const response = await page.request.get(new URL(path, site.url).href);
    expect(response.headers()["content-type"]).toBe("image/png");
  }
});

test("one visit refills a cache that another site has deleted", async ({ page }) => {
  const site = await serveSite();
  const player = await new Player(page).open(site.url);
  await player.isCached();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await player.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("./"))?.ok)).toBe(true);
  site.close();
  await player.reload();
  await page.click("#games");
  await expect(page.locator("#game-count")).toHaveText("0");
});

test("the coach, the review, the map and the past games work offline", async ({ page }) => {
  const player = await new Player(page).openOffline();
  await player.reload();
  await page.check("#coach");
  await expect(page.locator("#chance--0")).toHaveText("53.1%");
  await player.play("6".repeat(17));
  await page.click("#games");
  await page.click("#game-list button");
  await page.click("#review-more summary");
  await page.click("#review-map");
  await expect(page.locator("#map-reading")).toContainText("first hold at 21");
});

test("on a host that drops .html from addresses, the classroom opens at both, offline too", async ({
  page,
}) => {
  const site = await serveSite("dist", { hasCleanUrls: true });
  const player = await new Player(page).open(site.url);
  await player.isCached();
  await page.click("#play");
  await page.click("#classroom");
  await expect(page.locator("#class")).toHaveAttribute("data-phase", "setup");
  site.close();
  for (const address of ["classroom", "classroom.html"]) {
    await page.goto(site.url + address);
    await expect(page.locator("#class")).toHaveAttribute("data-phase", "setup");
  }
});
