// The review, the past games and a long solve, in the page, at full speed.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { PAUSES_MS } from "../../src/match/pacing";
import { exportOf, pastGames } from "../../tests/support/archive";
import { Player } from "../../tests/support/player";
import { stopClock } from "../../tests/support/stopped-clock";
import { launchOptions } from "../chromium";
import { interleaved, median, report, round } from "./report";
import { onStage, PHONE, takeSeen, timeClick, timeToReady, watchedPage } from "./stage";

const COUNTS = [0, 5000];

/** Runs in the page: the mean time that a move's script takes, saving included. */
function timeMoves() {
  const start = performance.now();
  for (let roll = 0; roll < 40; roll++) document.querySelector("#roll").click();
  return (performance.now() - start) / 40;
}

/** A profile on disk, in a browser started afresh, so that storage is read as on a real visit. */
async function withProfile(folder, work) {
  const context = await chromium.launchPersistentContext(folder, {
    ...launchOptions(),
    ...PHONE,
    reducedMotion: "reduce",
  });
  const { page } = await watchedPage(context);
  await page.waitForTimeout(1000);
  const result = await work(page);
  await context.close();
  return result;
}

async function fillProfile(page, url, { count, path }) {
  const file = `${path}.json`;
  writeFileSync(file, (await exportOf(pastGames(count))).buffer);
  await new Player(page).open(url).then((player) => player.isCached());
  await page.click("#games");
  await page.waitForSelector("#game-count:not(:empty)");
  await takeSeen(page);
  await page.setInputFiles("#import", file);
  await page.waitForSelector("#import-result:has-text('Added')");
  assert.equal(await page.textContent("#game-count"), String(count));
  // The browser writes its storage to disk a few seconds late.
  await page.waitForTimeout(8000);
  return (await takeSeen(page)).longTasks;
}

async function visit(page, url, count) {
  const player = new Player(page);
  await player.prepare();
  const start = await timeToReady(page, url);
  const reload = await timeToReady(page, url);
  await player.loadDice("2".repeat(40));
  const move = await page.evaluate(timeMoves);
  await page.waitForTimeout(300);
  await takeSeen(page);
  const list = await page.evaluate(timeClick, ["#games", "#game-list li, #no-games:not([hidden])"]);
  await page.waitForTimeout(1500);
  assert.equal(await page.textContent("#game-count"), String(count));
  return { start, reload, move, list, longTasks: (await takeSeen(page)).longTasks };
}

async function benchStoredGames(folder, url) {
  const profiles = COUNTS.map((count) => ({
    count,
    path: join(folder, `profile-${count}`),
    visits: [],
  }));
  for (const profile of profiles) {
    profile.importTasks = await withProfile(profile.path, (page) =>
      fillProfile(page, url, profile),
    );
  }
  for (let pass = 0; pass < 9; pass++) {
    for (const { path, count, visits } of profiles)
      visits.push(await withProfile(path, (page) => visit(page, url, count)));
  }
  const rows = ["start", "reload", "move", "list"].map((part) => {
    const [none, many] = profiles.map(({ visits }) =>
      median(visits.map((figures) => figures[part])),
    );
    return [
      part,
      {
        "no games, ms": round(none, 2),
        "5,000 games, ms": round(many, 2),
        ratio: round(many / none, 2),
      },
    ];
  });
  report("With past games stored", Object.fromEntries(rows));
  const { importTasks, visits } = profiles[1];
  console.log("Long tasks, ms:", {
    import: importTasks,
    list: visits.flatMap(({ longTasks }) => longTasks),
  });
}

async function benchReview(browser, url) {
  const longest = pastGames(20).sort((a, b) => b.game.moves.length - a.game.moves.length)[0];
  async function timeDialog(button, done) {
    const { page } = await watchedPage(browser, { ...PHONE, reducedMotion: "reduce" });
    await page.addInitScript(`(${stopClock})()`);
    const player = await new Player(page).open(url);
    await page.check("#coach");
    await page.waitForSelector("[data-advice]");
    await player.loadDice(longest.game.moves.replaceAll("H", ""));
    await page.evaluate(
      ([moves, pause]) => {
        for (const move of moves) {
          document.querySelector(move === "H" ? "#hold" : "#roll").click();
          window.passTime(pause);
        }
      },
      [longest.game.moves, PAUSES_MS.handover],
    );
    await page.waitForTimeout(300);
    const ms = await page.evaluate(timeClick, [button, done]);
    await page.close();
    return ms;
  }
  const [rules, review] = await interleaved(5, [
    () => timeDialog("#rules", "#rules-dialog[open]"),
    () => timeDialog("#review", "#review-content:not([hidden])"),
  ]);
  report(`Opening the review of a game of ${longest.game.moves.length} moves`, [
    {
      "rules dialog, ms": round(rules),
      "review, ms": round(review),
      ratio: round(review / rules, 2),
    },
  ]);
}

async function benchLongSolve(browser, url) {
  const { page } = await watchedPage(browser, PHONE);
  const player = await new Player(page).open(url);
  await player.enter("#target", 1000);
  await takeSeen(page);
  await page.check("#coach");
  await page.waitForSelector("[data-advice]", { timeout: 120_000 });
  console.log("Long tasks while solving 1000, ms:", (await takeSeen(page)).longTasks);
  await page.close();
}

export function benchDialogs() {
  return onStage(async ({ browser, folder, urls }) => {
    await benchReview(browser, urls.pig);
    await benchLongSolve(browser, urls.pig);
    await benchStoredGames(folder, urls.pig);
  });
}
