// The daily home with few days and with many, and choosing a day's calls beside the solve.

import assert from "node:assert/strict";
import { addDays } from "../../src/lib/dates";
import { blankDay, formatDay } from "../../src/storage/day";
import { formatFinishedGame } from "../../src/storage/finished-games";
import { dailyPositions } from "../../src/strategy/quiz-positions";
import { solve } from "../../src/strategy/solver";
import { dailyGame } from "../../tests/support/daily";
import { setDate } from "../../tests/support/date";
import { openWay, Player } from "../../tests/support/player";
import { interleaved, median, report, round } from "./report";
import { onStage, PHONE, timeClick, watchedPage } from "./stage";

const TODAY = "2026-12-25";
const COUNTS = [10, 1000];

/** All that so many days of play leave in storage: each day, its log and its game. */
function storageAfter(count) {
  const players = [[], [{ from: 0, kind: "perfect" }]].map((seatChanges) => ({
    name: "",
    seatChanges,
  }));
  const entries = Array.from({ length: count }, (_, age) => {
    const date = addDays(TODAY, -1 - age);
    const [id, game] = [`daily-${date}-0`, dailyGame(date, 20)];
    const daily = { date, attempt: "on-the-day", zone: 0 };
    const day = { ...blankDay(date), isEarned: true, calls: Array(5).fill(true) };
    return {
      [`pig:day:${date}`]: formatDay({ ...day, game: { moves: game.moves, isScored: true } }),
      [`pig:daily:${date}`]: JSON.stringify({ version: 1, id, isBegun: true, challenge: "" }),
      [`pig:past2:${id}`]: formatFinishedGame({
        id,
        players,
        game,
        daily,
        finishedAt: `${date}T12:00:00Z`,
      }),
    };
  });
  return Object.assign({}, ...entries);
}

async function timeHome(browser, url, count, stored) {
  const { page } = await watchedPage(browser, { ...PHONE, timezoneId: "UTC" });
  await setDate(page, new Date(`${TODAY}T12:00Z`));
  const player = await new Player(page).open(url);
  await player.isCached();
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.waitForTimeout(1000);
  await player.reload();
  await openWay(page, "today");
  await page.waitForSelector("#daily-home");
  await page.waitForTimeout(500);
  const ms = await page.evaluate(timeClick, [
    "#daily-home",
    "#day-dialog[open] #streak:not(:empty)",
  ]);
  assert.equal(await page.textContent("#streak"), String(count));
  await page.close();
  return ms;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function benchCalls() {
  const solution = solve(100);
  const solveMs = median(Array.from({ length: 9 }, () => timed(() => solve(100))));
  const days = Array.from({ length: 365 }, (_, day) =>
    timed(() => dailyPositions(solution, addDays(TODAY, day))),
  );
  const rows = Object.entries({ "median day": median(days), "slowest day": Math.max(...days) });
  report(
    "Choosing five calls, beside the solve",
    rows.map(([day, ms]) => ({
      day,
      ms: round(ms, 2),
      "solve, ms": round(solveMs),
      ratio: round(ms / solveMs, 3),
    })),
  );
}

export async function benchDaily() {
  benchCalls();
  await onStage(async ({ browser, urls }) => {
    const stored = COUNTS.map(storageAfter);
    const [few, many] = await interleaved(
      9,
      COUNTS.map((count, index) => () => timeHome(browser, urls.pig, count, stored[index])),
    );
    report("Opening the daily home", [
      { "10 days, ms": round(few), "1,000 days, ms": round(many), ratio: round(many / few, 2) },
    ]);
  });
}
