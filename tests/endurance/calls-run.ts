// Months of five calls, with days missed, calls left half done, and moves to a new device.

import assert from "node:assert/strict";
import { setDate } from "../support/date";
import { openWay } from "../support/player";
import { answerInPage } from "../support/quiz";
import { seededRandom } from "../support/random";
import { moveTo, newDevice } from "./devices";
import { bestChance } from "./referee";

const CALLS_A_DAY = 5;

function bestChoice(position) {
  const [own, other, total] = position.split(",").map(Number);
  const hold = 1 - bestChance(other, own + total, 0);
  return bestChance(own, other, total) > hold + 1e-9 ? "roll" : "hold";
}

async function openHome({ page }, streak) {
  await openWay(page, "today");
  await page.click("#daily-home");
  await page.waitForSelector(`#day-dialog[open] #streak:text-is("${streak}")`);
}

/** Gives each position that was asked, and whether the answer was right. */
async function answerCalls({ page }, count, random) {
  const answers = [];
  await page.click("#five-calls");
  while (answers.length < count) {
    const choice = random() < 0.5 ? "roll" : "hold";
    const [position, best] = (await answerInPage(page, choice)).split(" ");
    assert.equal(best, bestChoice(position));
    answers.push({ position, isRight: choice === best });
  }
  return answers;
}

export async function runCalls(newProfile, url, { days, seed }) {
  const random = seededRandom(seed);
  const tally = { finished: 0, bestStreak: 0, moves: 0 };
  let device = await newDevice(newProfile, url);
  let streak = 0;
  // Calls that were begun yesterday can still be finished, so the streak before them still shows.
  let streakAtStake = 0;

  for (let day = 0; day < days; day++) {
    const date = new Date(2027, 0, 1 + day, 12);
    const wanted = random() < 0.85 ? CALLS_A_DAY : Math.floor(random() * CALLS_A_DAY);
    const answers = [];
    await setDate(device.page, date);
    while (answers.length < wanted) {
      await device.reload();
      if (tally.finished > 0 && random() < 0.15) {
        device = await moveTo(await newDevice(newProfile, url, date), device);
        tally.moves++;
      }
      await openHome(device, streak || streakAtStake);
      const count = Math.min(1 + Math.floor(random() * 8), wanted - answers.length);
      answers.push(...(await answerCalls(device, count, random)));
    }
    assert.equal(new Set(answers.map(({ position }) => position)).size, wanted);

    streakAtStake = wanted > 0 && wanted < CALLS_A_DAY ? streak : 0;
    streak = wanted === CALLS_A_DAY ? streak + 1 : 0;
    if (streak === 0) continue;
    const score = answers.filter(({ isRight }) => isRight).length;
    await device.page.waitForSelector(`#calls-score:text-is("${score}")`);
    await device.page.waitForSelector(`#streak:text-is("${streak}")`);
    tally.finished++;
    tally.bestStreak = Math.max(tally.bestStreak, streak);
  }
  return tally;
}
