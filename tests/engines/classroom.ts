// The classroom page, in whichever engine.

import assert from "node:assert/strict";
import { namesOf } from "../support/teacher";

export async function playClassRound(browser, page) {
  await page.prepare("#class[data-phase]");
  await page.fill("#roster", namesOf(30).join("\n"));
  await browser.click("#start-class");
  await page.loadDice("56");
  for (const button of ["#throw", "#pupil--1", "#throw", "#undo"]) {
    await browser.click(button);
    await page.ready();
  }
  await page.photograph("8-class");
  assert.deepEqual(await browser.evaluate("errors"), []);

  await browser.reload();
  await page.prepare();
  await browser.click("#throw");
  await page.waitFor('#class-dice[data-faces="6"]');
  await page.waitFor('#pupil--1[aria-pressed="true"][data-score="5"]');
  assert.equal(await page.read("#round-total"), "11");
}

export async function runLab(browser, page) {
  await page.prepare("#run--100000");
  await page.fill("#stop-number", "20");
  await browser.click("#run--100000");
  await page.waitFor('#turns-played[data-value="100000"]');
  await browser.click("#show-exact");
  assert.equal(await page.read("#mean-exact"), "8.14");
  assert.ok(Math.abs((await page.read("#mean-seen")) - 8.14) < 0.25);
  await page.photograph("9-lab");

  await browser.click("#tournament");
  await page.waitFor("#standings table");
  await browser.click("#run-tournament");
  await page.waitFor('#duel--0-1[data-exact^="0.522"]');
  await page.photograph("10-tournament");
  assert.deepEqual(await browser.evaluate("errors"), []);
}
