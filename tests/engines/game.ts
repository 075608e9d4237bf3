// In Firefox and in WebKit: a game against Perfect, the day, the classroom, and a game between the two.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import DAILY_DICE from "../fixtures/daily-dice.json";
import { callOfExport } from "../support/bundle";
import { challengeLink } from "../support/daily";
import { readBoard } from "../support/player";
import { serveSite } from "../support/site";
import { yearOfCalls } from "../support/year-of-calls";
import { playClassRound, runLab } from "./classroom";
import { drive } from "./drive";
import { eventually } from "./eventually";
import { launchFirefox } from "./firefox";
import { launchWebKit } from "./webkit";

async function playFirstHalf(browser, page) {
  await page.photograph("1-start");
  await page.fill("#kind--1", "perfect");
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
  assert.match(await page.read("#verdict"), /^Player 1 won 100–22/);
  assert.match(await page.read("#accuracies"), /Perfect Pig100\.0/);
  assert.match(await page.read("#worst-choice"), /total of 78.*Holding was better, by 7\.9%/);
  await page.photograph("5-review");
  await browser.click("#review-more summary");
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
          document.querySelector("#mode:not(:empty)") !== null &&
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

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };
const sides = {};
let site;

before(async () => {
  site = await serveSite();
  for (const [engine, launch] of Object.entries(LAUNCHERS)) {
    const browser = await launch();
    sides[engine] = { browser, page: drive(browser, engine) };
    await browser.goto(site.url);
    await sides[engine].page.prepare();
  }
});

after(() =>
  Promise.all([site.close(), ...Object.values(sides).map(({ browser }) => browser.close())]),
);

for (const engine of Object.keys(LAUNCHERS)) {
  test(`${engine}: a whole game against Perfect, with a reload and a review`, async () => {
    const { browser, page } = sides[engine];
    for (const part of [playFirstHalf, reloadAndResume, playSecondHalf, review])
      await part(browser, page);
  });

  test(`${engine}: the daily dice are as pinned`, () =>
    checkDailyDice(sides[engine].browser, sides[engine].page));

  test(`${engine}: a year's calls are the same as here`, async () => {
    const script = await callOfExport("tests/support/year-of-calls.ts", "yearOfCalls");
    assert.deepEqual(JSON.parse(await sides[engine].browser.evaluate(script)), yearOfCalls());
  });
}

for (const engine of Object.keys(LAUNCHERS)) {
  test(`${engine}: a class plays a round, with an undo and a reload`, async () => {
    const { browser, page } = sides[engine];
    await browser.goto(`${site.url}classroom.html`);
    await playClassRound(browser, page);
  });

  test(`${engine}: the lab plays 100,000 turns and a tournament`, async () => {
    const { browser, page } = sides[engine];
    await browser.click("#new-class-game");
    await browser.click("#lab");
    await runLab(browser, page);
  });
}

test("Firefox and WebKit play a game to 100 by link, and end with the same figures in their reviews", async () => {
  let [mover, other] = Object.values(sides);
  for (const { browser, page } of [mover, other]) {
    await browser.goto(site.url);
    await page.prepare();
    await page.run("navigator.share = async ({ text }) => (window.shared = text);");
  }
  await mover.browser.click("#play");
  await mover.page.waitFor("#play-dialog[open]");
  await mover.page.run(`document.querySelector("#play-by-link").click();`);
  await mover.page.waitFor("#mode:not(:empty)");

  for (const turn of ["6666666666H", "55H", "31", "H", "6666666"]) {
    await mover.page.ready();
    await mover.page.roll(turn.replace("H", ""));
    if (turn.endsWith("H")) await mover.browser.click("#hold");
    await mover.page.waitFor("#send-turn");
    await mover.browser.click("#send-turn");
    const fragment = (await mover.browser.evaluate("shared")).match(/#\S+/)[0];
    await other.page.run(`location.hash = "${fragment}";`);
    const { moves } = await mover.page.call(readBoard);
    await eventually(
      "the link to open",
      async () => (await other.page.call(readBoard)).moves === moves,
    );
    [mover, other] = [other, mover];
  }

  const reviews = [];
  for (const { browser, page } of [mover, other]) {
    await page.waitFor("[data-phase=over]");
    await browser.click("#review");
    await page.waitFor("#review-dialog[open] #review-content:not([hidden])");
    // The chart and the choice to look at are each player's own.
    const figures = [];
    for (const part of ["#verdict", "#accuracies", "#totals", "#worst-choices"])
      figures.push(await page.read(part));
    reviews.push(figures.join("\n"));
    assert.deepEqual(await browser.evaluate("errors"), []);
  }
  assert.match(reviews[0], /Player 1 won 100–10/);
  assert.equal(reviews[0], reviews[1]);
});
