// Whether the page grows as games go by.

import assert from "node:assert/strict";
import { Player, TSX_HELPER } from "../support/player";
import { stopClock } from "../support/stopped-clock";

/** A leak of 250 bytes a game exceeds it. */
const DATA_ALLOWANCE = 50_000;

/** Runs in the page: games are played out, and each is reviewed. */
async function playGames(count) {
  const $ = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  for (let game = 0; game < count; game++) {
    while ($("#game").dataset.phase !== "over") {
      $("#roll").click();
      window.passTime(20_000);
      await frame();
    }
    $("#review").click();
    while (!$("#review-dialog[open] #review-content:not([hidden])")) await frame();
    $("#review-dialog").close();
    $("#new-game").click();
  }
}

/** Runs in the page: a daily game, a game by link and a table of six, each to its end and looked back on. */
async function tourModes(rounds) {
  const $ = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  async function press(...selectors) {
    for (const selector of selectors) {
      while (!$(selector)?.checkVisibility()) await frame();
      $(selector).click();
    }
  }
  async function playOut(tag) {
    while (tag && !$("#mode:not(:empty)")?.textContent.match(tag)) await frame();
    while ($("#game").dataset.phase !== "over") {
      if (tag?.test("By link")) window.loadedDice = [6];
      $($("#turn-total").textContent > 14 ? "#hold" : "#roll").click();
      window.passTime(20_000);
      await frame();
    }
  }

  navigator.share = async () => {};
  for (let round = 0; round < rounds; round++) {
    await press("#play", "#way-today summary", "#daily");
    await playOut(/Daily|Practice/);
    await press("#accuracy");
    $("#challenge")?.click();
    await press("#review", "#review-again", "#quiz-roll", "#quiz-next");
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    await press("#play", "#way-friend summary", "#play-by-link");
    await playOut(/By link/);
    await press("#send-turn", "#play", "#way-together summary", ...Array(4).fill("#add-player"));
    $("#play-dialog").close();
    await playOut();
    await press("#games", "#standings li");
    $("#games-dialog").close();
    await press(
      "#play",
      "#way-together summary",
      ...[5, 4, 3, 2].map((seat) => `#remove-player--${seat}`),
    );
    $("#play-dialog").close();
  }
}

/** Measures after the same short game each time, so that the board, its "is next" line and the review are alike. */
async function measure(player) {
  const { page } = player;
  await page.click("#new-game");
  await player.loadDice("116");
  await page.evaluate(playGames, 1);
  // Lets the bars finish moving, and the confetti settle.
  await page.waitForTimeout(1500);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  const heap = await heapOf(session);
  const nodes = await nodesOf(page, session);
  await session.detach();
  return { nodes, listeners, ...heap };
}

/** Those in the page, and those outside it that are still held. The browser's own total has hidden ones that come and go. */
async function nodesOf(page, session) {
  const attached = await page.evaluate(
    () => document.evaluate("count(//node())", document).numberValue,
  );
  await session.send("DOM.enable");
  const { detachedNodes } = await session.send("DOM.getDetachedDomNodes");
  return detachedNodes.reduce((sum, { retainedNodeIds }) => sum + retainedNodeIds.length, attached);
}

/** Code is counted apart, since the engine goes on compiling whatever has run often enough. */
async function heapOf(session) {
  let text = "";
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (text += chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { dataBytes: 0, codeBytes: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, size] = [types[nodes[at]], nodes[at + fields.indexOf("self_size")]];
    // What is "native" is the browser's own, outside the script's heap.
    if (type !== "native") bytes[type === "code" ? "codeBytes" : "dataBytes"] += size;
  }
  return bytes;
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
    await player.enter("#target", 5);
    return measure(player);
  }

  const rows = {
    "after 40 games to warm up": await playAndMeasure(40, 100),
    "after 200 more": await playAndMeasure(200, 100),
    "after one more, to 1000": await playAndMeasure(1, 1000),
  };
  return expectNoGrowth(rows);
}

export async function measureGrowthInModes(page, url) {
  await page.addInitScript(`${TSX_HELPER} (${stopClock})();`);
  const player = await new Player(page).open(url);
  await page.selectOption("#kind--0", "steady");
  await player.enter("#target", 5);

  async function tourAndMeasure(rounds) {
    await page.evaluate(tourModes, rounds);
    // Games would otherwise hold on to its lists, which are as long as the games are many.
    for (const button of ["#games", "#delete", "#delete-yes"])
      await page.dispatchEvent(`${button}:visible`, "click");
    await page.waitForSelector("text=Deleted");
    await page.keyboard.press("Escape");
    return measure(player);
  }

  return expectNoGrowth({
    "after 15 tours of the modes to warm up": await tourAndMeasure(15),
    "after 30 more": await tourAndMeasure(30),
  });
}

function expectNoGrowth(rows) {
  const [warm, ...later] = Object.values(rows);
  const figures = JSON.stringify(rows);
  for (const { nodes, listeners, dataBytes } of later) {
    assert.ok(nodes <= warm.nodes && listeners <= warm.listeners, `The page grew: ${figures}`);
    assert.ok(dataBytes < warm.dataBytes + DATA_ALLOWANCE, `The heap's data grew: ${figures}`);
  }
  return rows;
}
