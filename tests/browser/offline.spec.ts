import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Player } from "../support/player";
import { serveSite } from "../support/site";
import { expect, test } from "./fixtures";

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

/** Builds a changed copy of the project over the folder, so that every script gets a new name. */
function deploySecondBuild(folder, workshop) {
  for (const path of ["src", "public", "scripts", "index.html", "vite.config.ts", "package.json"]) {
    cpSync(path, join(workshop, path), { recursive: true });
  }
  for (const [path, from, to] of [
    ["index.html", "<title>Pig", "<title>New Pig"],
    ["src/features/confetti/confetti.ts", "particleCount: ", "particleCount: 1 + "],
  ]) {
    writeFileSync(join(workshop, path), readFileSync(path, "utf8").replace(from, to));
  }
  const vite = join(process.cwd(), "node_modules/vite/bin/vite.js");
  execFileSync(process.execPath, [vite, "build"], { cwd: workshop, stdio: "pipe" });
  rmSync(folder, { recursive: true });
  cpSync(join(workshop, "dist"), folder, { recursive: true });
}

test("a new version waits for the next game, and strands no page", async ({ page, context }) => {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await serveSite(folder);
  const player = await new Player(page).open(site.url);
  await player.isCached();
  await player.enter("#target", 10);
  await player.play("6");
  await page.evaluate(async () => {
    await caches.open("another-site");
    window.updated = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
  });

  deploySecondBuild(folder, test.info().outputPath("workshop"));
  const confettiOf = (build) =>
    readdirSync(`${build}/assets`).find((name) => /confetti/.test(name));
  expect(confettiOf(folder)).not.toBe(confettiOf("dist"));
  const visitor = await new Player(await context.newPage()).open(site.url);
  await page.evaluate(() => window.updated);
  await visitor.reload();
  await expect(visitor.page).toHaveTitle(/^New Pig/);

  await expect(page).toHaveTitle(/^Pig/);
  await winWithConfetti(player);
  await page.click("#new-game");
  await expect(page).toHaveTitle(/^New Pig/);

  // Once no page is open, the old version's cache goes, and other sites' caches stay.
  await Promise.all([page.close(), visitor.page.close()]);
  await expect(async () => {
    const later = await new Player(await context.newPage()).open(site.url);
    const names = await later.page.evaluate(() => caches.keys());
    await later.page.close();
    expect(names).toEqual(["another-site", expect.stringMatching(/^pig:/)]);
  }).toPass({ timeout: 30_000 });
  site.close();
});

test("a part that can't be fetched says so, and is tried again", async ({
  page,
  site,
  complaints,
}) => {
  complaints.expected = /Failed to load/;
  const player = await new Player(page).open(site.plainUrl);
  await page.route("**/confetti*", (route) => route.abort(), { times: 1 });
  await player.enter("#target", 5);
  await player.withMotion();
  await player.play("6");
  await expect(page.locator(".notice")).toContainText("couldn't be loaded");
  await page.click("#new-game");
  await winWithConfetti(player);
});
