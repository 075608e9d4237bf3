// Random actions in two tabs of the real page, with both checked against a referee after each.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { setDate } from "../support/date";
import { Player, readBoard, TSX_HELPER } from "../support/player";
import { seededRandom } from "../support/random";
import { stopClock } from "../support/stopped-clock";
import { actionsFor } from "./actions";
import { DATE, Profile, Referee } from "./referee";

const PATIENCE_MS = 5000;

/** Runs in the page: notes the largest target that a worker has solved. */
function watchSolver() {
  window.solved = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener(
        "message",
        ({ data }) => (window.solved = data.solution?.size ?? window.solved),
      );
    }
  };
}

/** Runs in the page: tops up the loaded dice, and reads the board. */
function exchange([faces, starter]) {
  window.loadedDice = faces;
  const resume = document.querySelector("#resume");
  return {
    ...window.readBoard(starter),
    kinds: [...document.querySelectorAll("[id^=kind--]")].map(({ value }) => value),
    resume: resume.hidden ? null : resume.textContent,
  };
}

async function openTab(context, url, profile, random) {
  const page = await context.newPage();
  await page.addInitScript(
    `${TSX_HELPER} (${stopClock})(); (${watchSolver})(); window.readBoard = ${readBoard};`,
  );
  await setDate(page, new Date(`${DATE}T12:00`));
  const player = await new Player(page).open(url);
  await player.withMotion();
  const faces = [];
  const referee = new Referee(profile, () => faces.shift());

  /** News from the other tab takes a moment to arrive. */
  async function check(action) {
    while (faces.length < 12) faces.push(1 + Math.floor(6 * random()));
    const deadline = Date.now() + PATIENCE_MS;
    const either = referee.isResumeGoing && { resume: null };
    let board;
    do board = { ...(await page.evaluate(exchange, [faces, referee.game.starter])), ...either };
    while (!isDeepStrictEqual(board, referee.board()) && Date.now() < deadline);
    assert.deepEqual({ action, ...board }, { action, ...referee.board() });
  }

  return { referee, check, ...actionsFor(player, referee, random) };
}

export async function runRandomActions(context, url, { count, seed }) {
  const random = seededRandom(seed);
  const profile = new Profile();
  const tabs = [
    await openTab(context, url, profile, random),
    await openTab(context, url, profile, random),
  ];
  await tabs[0].setTarget(12);

  for (let action = 0; action <= count; action++) {
    if (random() < 0.08) tabs.reverse();
    if (action > 0) await tabs[0].act();
    for (const tab of tabs) tab.referee.follow();
    for (const tab of tabs) await tab.check(action);
  }
  await tabs[0].openGames();
  return { ...profile.tally, unfinished: profile.unfinished.size };
}
