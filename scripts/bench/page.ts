// The game beside a page of one button, with the CPU slowed four times.

import { Player } from "../../tests/support/player";
import { seededRandom } from "../../tests/support/random";
import { interleaved, report, round } from "./report";
import { clickLatencies, onStage, PHONE, takeSeen, timeToReady, watchedPage } from "./stage";

const SLOW_PHONE = { ...PHONE, slowdown: 4 };
const SLOW_3G = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};
const TURNS = "3466H251421645H5562H";

async function openOnSlow3G(owner, options) {
  const { page, session } = await watchedPage(owner, options);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_3G);
  return page;
}

/** Runs in the page. */
function timeToPaint() {
  return new Promise((resolve) =>
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName("first-contentful-paint");
      if (paint) resolve(paint.startTime);
    }).observe({ type: "paint", buffered: true }),
  );
}

async function firstVisit(browser, url, moment) {
  const page = await openOnSlow3G(browser, SLOW_PHONE);
  const readyMs = await timeToReady(page, url);
  const ms = moment === "paint" ? await page.evaluate(timeToPaint) : readyMs;
  await page.close();
  return ms;
}

/** The game comes from the service worker, so it is opened with the network switched off. */
async function secondVisit(browser, url, isGame) {
  const context = await browser.newContext(PHONE);
  const first = await new Player(await context.newPage()).open(url);
  if (isGame) await first.isCached();
  await first.page.close();
  const page = await openOnSlow3G(context, { slowdown: SLOW_PHONE.slowdown });
  await context.setOffline(isGame);
  const ms = await timeToReady(page, url);
  await context.close();
  return ms;
}

/** Presses with the mouse, after a pause of random length, so that presses fall anywhere within a frame. */
async function mouseOn(page, isGame, random) {
  const boxOf = (button) => page.locator(isGame ? `#${button}` : "#roll").boundingBox();
  const boxes = { roll: await boxOf("roll"), hold: await boxOf("hold") };
  return async (button) => {
    const { x, y } = boxes[button];
    await page.mouse.move(x + 20, y + 10);
    await page.waitForTimeout(400 + 50 * random());
    await page.mouse.click(x + 20, y + 10);
  };
}

async function presses(browser, url, isGame, random) {
  const { page } = await watchedPage(browser, SLOW_PHONE);
  const player = await new Player(page).open(url);
  const press = await mouseOn(page, isGame, random);
  await page.waitForTimeout(1000);
  const latencies = await clickLatencies(page, () => player.play(TURNS, press));
  await page.close();
  return latencies;
}

/** Runs in the page: rolls, and lists what the die's animations change. */
function tumbleProperties() {
  document.querySelector("#roll").click();
  const animations = document.querySelector("#die").getAnimations({ subtree: true });
  const names = animations.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
  return [...new Set(names)].filter((name) => !/offset|easing|composite/i.test(name)).join();
}

async function idleScriptMs(page, session) {
  const scriptSeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ScriptDuration",
    ).value;
  await session.send("Performance.enable");
  await page.waitForTimeout(1000);
  const before = await scriptSeconds();
  await page.waitForTimeout(5000);
  return 1000 * ((await scriptSeconds()) - before);
}

/** A whole game against Perfect, who is given short turns. */
async function smoothness(browser, url, hasCoach) {
  const { page, session } = await watchedPage(browser, SLOW_PHONE);
  const player = await new Player(page).open(url);
  await page.selectOption("#kind--1", "perfect");
  await page.setChecked("#coach", hasCoach);
  const press = await mouseOn(page, true, seededRandom(1));
  // The test driver loads scripts of its own on first use, which must not count.
  await player.reaches("ready");
  await page.waitForTimeout(2000);
  await takeSeen(page);

  await player.loadDice("6");
  const tumble = await page.evaluate(tumbleProperties);
  const idle = await idleScriptMs(page, session);
  for (const [ours, theirs] of [
    ["5436", "66661"],
    ["23456", "431"],
    ["2345662", "21"],
  ]) {
    await player.play(ours, press);
    await player.loadDice(theirs);
    await player.play("H", press);
    await player.reaches("ready");
    await page.evaluate(() => (window.loadedDice = []));
  }
  await player.play("66666", press);
  await player.reaches("over");
  await page.waitForTimeout(4000);
  const { longTasks, shifts } = await takeSeen(page);
  await page.close();
  return {
    "long tasks": longTasks.join() || "none",
    "layout shifts": shifts.join() || "none",
    "tumble animates": tumble,
    "idle script ms": idle,
  };
}

export function benchPage() {
  return onStage(async ({ browser, urls }) => {
    const pages = [urls.baseline, urls.pig];
    const random = seededRandom(1);
    const row = ([baseline, pig]) => ({
      "baseline ms": round(baseline),
      "Pig ms": round(pig),
      ratio: round(pig / baseline, 2),
    });
    const compare = async (rounds, measure) =>
      row(
        await interleaved(
          rounds,
          pages.map((url) => () => measure(url, url === urls.pig)),
        ),
      );
    report("Beside a page of one button, CPU slowed four times", {
      "first visit until the board paints, slow 3G": await compare(11, (url) =>
        firstVisit(browser, url, "paint"),
      ),
      "first visit until Roll works, slow 3G": await compare(11, (url) =>
        firstVisit(browser, url, "ready"),
      ),
      "second visit until Roll works": await compare(5, (url, isGame) =>
        secondVisit(browser, url, isGame),
      ),
      "press to painted frame": await compare(5, (url, isGame) =>
        presses(browser, url, isGame, random),
      ),
    });
  });
}

export function benchGame() {
  return onStage(async ({ browser, urls }) => {
    report("During a whole game, CPU slowed four times", {
      "coach off": await smoothness(browser, urls.pig, false),
      "coach on": await smoothness(browser, urls.pig, true),
    });
  });
}
