// Whether the page grows as games go by.

import assert from "node:assert/strict";
import { Player, TSX_HELPER } from "../support/player";
import { stopClock } from "../support/stopped-clock";

/** What compiling more of the code as it warms up may add. A leak of 2 KB a game exceeds it. */
const HEAP_ALLOWANCE = 300_000;

/** Runs in the page: the two computers play games out, and each is reviewed. */
async function playGames(count) {
  const $ = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  for (let game = 0; game < count; game++) {
    while ($("#game").dataset.phase !== "over") {
      window.passTime(20_000);
      await frame();
    }
    $("#review").click();
    while (!$("#review-dialog[open] #review-content:not([hidden])")) await frame();
    $("#review-dialog").close();
    $("#new-game").click();
  }
}

/** Measures after the same short game each time, so that the board and the review are alike. */
async function measure(player) {
  const { page } = player;
  await player.enter("#target", 5);
  await page.click("#new-game");
  await player.loadDice("6");
  await page.evaluate(playGames, 1);
  // Lets the bars finish moving, and the confetti settle.
  await page.waitForTimeout(1500);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return { nodes, listeners: jsEventListeners, heapBytes: usedSize };
}

export async function measureGrowth(page, url) {
  await page.addInitScript(`${TSX_HELPER} (${stopClock})();`);
  const player = await new Player(page).open(url);
  await page.check("#coach");
  await page.selectOption("#kind--0", "steady");
  await page.selectOption("#kind--1", "perfect");

  async function playAndMeasure(games, target) {
    await player.enter("#target", target);
    await page.evaluate(playGames, games);
    return measure(player);
  }

  const warm = await playAndMeasure(40, 100);
  const rows = {
    "after 40 games to warm up": warm,
    "after 200 more": await playAndMeasure(200, 100),
    "after one more, to 1000": await playAndMeasure(1, 1000),
  };
  console.table(rows);
  for (const { nodes, listeners, heapBytes } of Object.values(rows)) {
    assert.ok(nodes <= warm.nodes && listeners <= warm.listeners, "Nodes or listeners grew.");
    assert.ok(heapBytes < warm.heapBytes + HEAP_ALLOWANCE, "The heap grew.");
  }
}
