// Random throws, taps, undos and reloads in class games, checked against a referee after each.

import assert from "node:assert/strict";
import { USUAL_RULES } from "../../src/match/class-rules";
import { refereeOf } from "../support/class-referee";
import { seededRandom } from "../support/random";
import { shortenPauses } from "../support/short-pauses";
import { namesOf, Teacher } from "../support/teacher";

/** A second tap on one tile within this time is taken for a slip. */
const DOUBLE_TAP_MS = 400;

async function playClassGame(teacher, { game, pupils }, random) {
  const { page } = teacher;
  const throwDie = () => 1 + Math.floor(6 * random());
  /** What has counted so far, and the throws that Undo has put back. */
  const [done, coming] = [[], []];
  const tappedAt = new Map();
  let actions = 0;

  function referee() {
    const fresh = refereeOf({ ...USUAL_RULES, game }, pupils);
    for (const action of done) fresh.act(action);
    return fresh;
  }

  async function goOn() {
    const isNewThrow = referee().sheet.phase === "ready" && coming.length === 0;
    if (isNewThrow) coming.push(Array.from({ length: game === "skunk" ? 2 : 1 }, throwDie));
    if (isNewThrow) await teacher.loadDice(coming[0]);
    done.push(referee().sheet.phase === "ready" ? coming.shift() : "next");
    await page.keyboard.press("PageDown");
  }

  async function tap() {
    const [pupil, before] = [Math.floor(random() * pupils), JSON.stringify(referee().sheet)];
    if (Date.now() - tappedAt.get(pupil) < DOUBLE_TAP_MS) await page.waitForTimeout(DOUBLE_TAP_MS);
    await page.dispatchEvent(`#pupil--${pupil}`, "click");
    tappedAt.set(pupil, Date.now());
    done.push(pupil);
    if (JSON.stringify(referee().sheet) === before) done.pop();
  }

  async function undo() {
    const last = done.pop();
    if (Array.isArray(last)) coming.unshift(last);
    await page.keyboard.press("PageUp");
  }

  const weighted = [
    [10, goOn],
    [25, tap],
    [4, undo],
    [1, () => teacher.reload()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await teacher.start(namesOf(pupils), game);
  while (referee().sheet.phase !== "over") {
    await weighted[Math.floor(random() * weighted.length)]();
    await teacher.settles();
    const { sheet, scores } = referee();
    assert.deepEqual(await teacher.board(), {
      phase: sheet.phase,
      scores: scores(),
      sitting: sheet.sitting.toSorted((a, b) => a - b),
    });
    actions++;
  }
  await page.click("#play-again");
  return actions;
}

export async function runClassGames(page, url, { games, seed }) {
  const random = seededRandom(seed);
  await page.addInitScript(shortenPauses);
  const teacher = await new Teacher(page).open(url);
  let actions = 0;
  for (let count = 0; count < games; count++) {
    const lesson = { game: count % 2 ? "skunk" : "greedy", pupils: 2 + Math.floor(39 * random()) };
    actions += await playClassGame(teacher, lesson, random);
  }
  return { actions };
}
