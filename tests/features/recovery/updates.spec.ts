// Deploys over an open page, and downloads that fail or hang.

import { cpSync, rmSync } from "node:fs";
import { expect, test } from "../../support/browser";
import { copyAsOtherVersion } from "../../support/other-version";
import { Player, spoilDownloads } from "../../support/player";
import { serveSite } from "../../support/site";

test.describe("a deploy", () => {
  let site;

  function deploy(name) {
    const folder = test.info().outputPath("site");
    rmSync(folder, { recursive: true, force: true });
    if (name === "first") cpSync("dist", folder, { recursive: true });
    else copyAsOtherVersion(folder);
    return folder;
  }

  /** Deploys, and waits until the new service worker has taken over the page. */
  function deployUnder(page, name) {
    deploy(name);
    return page.evaluate(async () => {
      const workers = navigator.serviceWorker;
      const takeover = new Promise((resolve) => (workers.oncontrollerchange = resolve));
      const registration = await workers.ready;
      // A call to update() joins any check that is under way, and the page's own may have fetched
      // the worker before this deploy. So the first call waits that out, and the second checks.
      await registration.update();
      await registration.update();
      await takeover;
    });
  }

  async function openCached(page) {
    const player = await new Player(page).open(site.url);
    await player.isCached();
    return player;
  }

  test.beforeEach(async () => void (site = await serveSite(deploy("first"))));
  test.afterEach(() => site.close());

  test("waits for the next game, strands no page, and clears up", async ({ page, context }) => {
    const player = await openCached(page);
    await player.enter("#target", 10);
    await player.play("6");
    await page.evaluate(() => caches.open("another-site"));
    await deployUnder(page, "second");
    const visitor = await new Player(await context.newPage()).open(site.url);
    await expect(visitor.page).toHaveTitle(/^New Pig/);

    await player.withMotion();
    await player.play("6");
    await expect(page.locator("body > canvas")).toBeVisible();
    await expect(page).toHaveTitle(/^Pig/);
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
  });

  test("arrives between games while the computer has the first seat", async ({ page }) => {
    await openCached(page);
    await page.selectOption("#kind--0", "easy");
    await deployUnder(page, "second");
    await page.click("#new-game");
    await expect(page).toHaveTitle(/^New Pig/);
    await page.waitForSelector("#history--0 li");
    await page.click("#new-game");
    await expect(page.locator("#kind--0")).toHaveValue("easy");
  });

  test("that is rolled back doesn't stop the next one from arriving", async ({ page }) => {
    const player = await openCached(page);
    await deployUnder(page, "second");
    await deployUnder(page, "first");
    await page.click("#new-game");
    await player.reaches("ready");
    await deployUnder(page, "second");
    await page.click("#new-game");
    await expect(page).toHaveTitle(/^New Pig/);
  });

  test("is not cached while the host still answers with the old page", async ({ page }) => {
    const player = await openCached(page);
    cpSync("dist/index.html", `${deploy("second")}/index.html`);
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    expect(state).toBe("redundant");
    await deployUnder(page, "second");
    await player.reload();
    await expect(page).toHaveTitle(/^New Pig/);
  });

  test("with a file missing at the first visit is cached once it is there", async ({
    page,
    complaints,
  }) => {
    complaints.expected = /Failed to load/;
    const folder = deploy("first");
    rmSync(`${folder}/icon.svg`);
    const player = await new Player(page).open(site.url);
    await page.waitForFunction(async () => (await caches.keys()).length > 0);
    await page.waitForTimeout(1500);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    cpSync("dist/icon.svg", `${folder}/icon.svg`);
    await player.isCached();
  });

  test("can hold a second page, which works offline under the same policy", async ({ page }) => {
    deploy("second");
    await openCached(page);
    site.close();
    await page.goto(`${site.url}classroom.html`);
    await expect(page.locator("#class")).toHaveAttribute("data-phase", "setup");
    await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveCount(1);
  });

  test("that is rolled back leaves Perfect able to move", async ({ page }) => {
    const player = await openCached(page);
    await deployUnder(page, "second");
    await player.reload();
    await deployUnder(page, "first");
    await page.selectOption("#kind--1", "perfect");
    await player.play("H");
    await page.waitForSelector("#history--1 li");
    await expect(page).toHaveTitle(/^New Pig/);
  });

  test("after a hard reload, leaves Games within reach and loses nothing", async ({
    page,
    complaints,
  }) => {
    complaints.expected = /Failed to load/;
    const player = await openCached(page);
    const session = await page.context().newCDPSession(page);
    await Promise.all([
      page.waitForEvent("load"),
      session.send("Page.reload", { ignoreCache: true }),
    ]);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    await player.play("45");
    deploy("second");
    await page.click("#games");
    await expect(page.locator(".notice")).toContainText("There is a new version");
    await page.waitForEvent("load");
    await page.click("#games");
    await expect(page.locator("#unfinished")).toContainText("turn total 9");
    expect((await player.board()).moves).toBe("45");
  });

  test("with no service worker, is found on opening Games", async ({ page, complaints }) => {
    complaints.expected = /Failed to load/;
    const player = await new Player(page).open(site.plainUrl);
    await player.play("6H4");
    deploy("second");
    await page.click("#games");
    await expect(page.locator(".notice")).toContainText("There is a new version");
    await expect(page).toHaveTitle(/^New Pig/);
    await expect.poll(async () => (await player.board()).moves).toBe("6H4");
  });

  test("with no service worker, is found at a win, and waits for the next game", async ({
    page,
  }) => {
    const player = await new Player(page).open(site.plainUrl);
    await player.enter("#target", 10);
    await player.play("6H4");
    deploy("second");
    const checked = page.waitForEvent("requestfinished");
    await player.play("6");
    await checked;
    await expect(page).toHaveTitle(/^Pig/);
    await page.click("#rematch");
    await expect(page).toHaveTitle(/^New Pig/);
    await expect(page.locator("#tally--1")).toHaveText("1");
  });
});

for (const [part, files, whileHanging] of [
  ["its code", "**/assets/*.js", "Please wait…"],
  ["its worker", "**/assets/*worker*", "Working out"],
]) {
  for (const [problem, answer, signs] of [
    ["fails", (route) => route.abort(), []],
    ["hangs", () => {}, [whileHanging]],
  ]) {
    test(`if the download of ${part} ${problem}, Perfect waits for another try`, async ({
      page,
      plainPlayer: player,
    }) => {
      let isSpoilt = true;
      await page.route(files, (route) => (isSpoilt ? answer(route) : route.continue()));
      await page.selectOption("#kind--1", "perfect");
      await player.play("H");
      for (const sign of [...signs, /couldn't be/])
        await expect(page.getByText(sign)).toBeVisible();
      expect(await player.board()).toMatchObject({ phase: "thinking", moves: "H" });
      isSpoilt = false;
      await page.getByRole("button", { name: "Try again" }).click();
      await page.waitForSelector("#history--1 li");
    });
  }
}

test("with the server gone, Try again doesn't reload the game away", async ({
  page,
  complaints,
}) => {
  complaints.expected = /Failed to load/;
  const site = await serveSite();
  const player = await new Player(page).open(site.plainUrl);
  await player.play("45");
  site.close();
  await page.click("#games");
  for (const press of [1, 2])
    await page.getByRole("button", { name: "Try again" }).click({ trial: press === 2 });
  expect((await player.board()).moves).toBe("45");
});

test("while Perfect waits for its code, the offer to try again comes back after OK", async ({
  page,
  plainPlayer: player,
}) => {
  await spoilDownloads(page, "**/assets/*.js");
  await page.selectOption("#kind--1", "perfect");
  await page.waitForSelector("text=Try again");
  await player.play("4H");
  await page.click(".notice >> text=OK");
  await page.click(".notice button >> text=Try again");
  await page.waitForSelector("#history--1 li");
});
