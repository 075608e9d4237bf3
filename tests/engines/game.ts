// One whole game against Perfect in each engine. Screenshots go to test-results/engines.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import DAILY_DICE from "../fixtures/daily-dice.json";
import { challengeLink } from "../support/daily";
import { LOADED_DICE } from "../support/loaded-dice";
import { countPips } from "../support/count-pips";
import { readBoard, TSX_HELPER } from "../support/player";
import { serveSite } from "../support/site";
import { eventually } from "./eventually";
import { launchFirefox } from "./firefox";
import { launchWebKit } from "./webkit";

const PICTURES = "test-results/engines";

const WATCH_FOR_ERRORS = `
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => errors.push(type + ": " + (event.message ?? event.reason)));
  }
`;

function drive(browser, engine) {
  const run = (statements) => browser.evaluate(`(() => { ${statements} })()`);
  const of = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const waitFor = (selector) => eventually(selector, () => browser.evaluate(`!!${of(selector)}`));
  const loadDice = (faces) => run(`loadedDice.push(${[...faces]})`);
  const ready = () => waitFor("[data-phase=ready], [data-phase=over]");

  return {
    run,
    waitFor,
    loadDice,
    ready,
    read: (selector) => browser.evaluate(`${of(selector)}.textContent`),
    colorOf: (selector) => browser.evaluate(`getComputedStyle(${of(selector)}).backgroundColor`),
    call: (reader) => browser.evaluate(`(${reader})()`),
    async pips() {
      await sleep(500);
      const picture = Buffer.from(await browser.screenshot()).toString("base64");
      return browser.evaluate(`(${countPips})("${picture}")`);
    },
    async prepare() {
      await ready();
      await run(TSX_HELPER + LOADED_DICE + WATCH_FOR_ERRORS);
    },
    async roll(faces) {
      for (const face of faces) {
        await loadDice(face);
        await browser.click("#roll");
        await ready();
      }
    },
    async photograph(name) {
      await sleep(500);
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(`${PICTURES}/${engine}-${name}.png`, await browser.screenshot());
    },
  };
}

async function playFirstHalf(browser, page) {
  await page.photograph("1-start");
  await page.run(`
    const select = document.querySelector("#kind--1");
    select.value = "perfect";
    select.dispatchEvent(new Event("change"));
  `);
  // At 0–0 Perfect first holds at 21.
  await page.loadDice("45562");
  await browser.click("#hold");
  await page.ready();
  for (const face of "23456") {
    await page.roll(face);
    assert.equal(await page.pips(), Number(face));
  }
  await page.photograph("2-turn");
  assert.equal(await page.colorOf("#score--1"), "rgb(65, 105, 225)");
  assert.equal(await page.colorOf("#current--0"), "rgb(64, 224, 208)");
}

async function reloadAndResume(browser, page) {
  assert.deepEqual(await browser.evaluate("errors"), []);
  await browser.reload();
  await page.prepare();
  assert.equal(await page.read("#resume"), "Resume 0–22");
  await browser.click("#resume");
  assert.equal((await page.call(readBoard)).moves, "H45562H23456");
}

async function playSecondHalf(browser, page) {
  await browser.click("#coach");
  await page.loadDice("31");
  await browser.click("#hold");
  await page.ready();
  await page.waitFor("[data-advice]");
  assert.equal(await page.pips(), 1);
  await page.photograph("3-coach");
  await page.roll("6".repeat(14));
  assert.equal(await page.read("#score--0"), "100 🎉");
  await page.waitFor("body > canvas");
  await page.photograph("4-won");
}

async function review(browser, page) {
  await browser.click("#review");
  await page.waitFor("#review-content:not([hidden])");
  assert.match(await page.read("#verdict"), /^Player 1 won 104–22/);
  assert.match(await page.read("#worst-choices"), /Perfect PigNone: every choice was the best/);
  await page.photograph("5-review");
  await browser.click("#review-map");
  await page.waitFor("#map-content:not([hidden])");
  await page.photograph("6-map");
  await page.run(`for (const dialog of document.querySelectorAll("dialog")) dialog.close();`);
  await browser.click("#games");
  await page.waitFor("#game-list li");
  await page.photograph("7-games");
  assert.deepEqual(await browser.evaluate("errors"), []);
}

/** The first turn of each pinned date, as this engine throws it. A challenge link opens any date. */
async function checkDailyDice(browser, page) {
  for (const [date, { person }] of Object.entries(DAILY_DICE)) {
    await page.run(`location.hash = "${challengeLink(date)}";`);
    await eventually(date, () =>
      page.call(
        () =>
          document.querySelector(".tag:not([hidden])") !== null &&
          !location.hash &&
          !document.querySelector("#history--0 li"),
      ),
    );
    for (const face of person[0]) {
      await browser.click("#roll");
      await page.waitFor(`#history--0 li:first-child [data-face="${face}"]:last-of-type`);
      await page.waitFor(":is([data-phase=ready], [data-phase=thinking])");
    }
    assert.ok((await page.call(readBoard)).moves.startsWith(person[0]));
  }
}

for (const [engine, launch] of Object.entries({ firefox: launchFirefox, webkit: launchWebKit })) {
  test(`${engine}: a whole game against Perfect, with a reload and a review`, async (context) => {
    const site = await serveSite();
    context.after(site.close);
    const browser = await launch();
    context.after(browser.close);

    const page = drive(browser, engine);
    await browser.goto(site.url);
    await page.prepare();
    for (const part of [playFirstHalf, reloadAndResume, playSecondHalf, review, checkDailyDice])
      await part(browser, page);
  });
}
