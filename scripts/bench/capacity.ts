// How many finished games the browser's storage holds.

import { formatFinishedGame } from "../../src/storage/finished-games";
import { holdAt } from "../../src/strategy/strategies";
import { pastGames, playOut } from "../../tests/support/archive";
import { seededRandom } from "../../tests/support/random";
import { report } from "./report";
import { onStage } from "./stage";

const SAMPLES = 200;

/** Runs in the page: stores the texts round and round, each under a new key, until one doesn't fit. */
function countFitting(texts) {
  localStorage.clear();
  for (let count = 0; ; count++) {
    const id = count.toString(16).padStart(16, "0");
    try {
      localStorage.setItem(`pig:past2:${id}`, texts[count % texts.length]);
    } catch {
      return count;
    }
  }
}

function sampleGamesTo(target) {
  const random = seededRandom(target);
  return pastGames(SAMPLES).map((past) =>
    formatFinishedGame({ ...past, game: playOut(target, [holdAt(20), holdAt(20)], random) }),
  );
}

export function benchCapacity() {
  return onStage(async ({ browser, urls }) => {
    const page = await browser.newPage();
    await page.goto(urls.baseline);
    const rows = [];
    for (const target of [100, 1000])
      rows.push({ target, games: await page.evaluate(countFitting, sampleGamesTo(target)) });
    report("Games between two short names that fit in storage", rows);
  });
}
