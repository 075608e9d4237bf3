// npm run test:endurance. `npm test` runs a short version of the random actions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { findTestChromium, launchOptions } from "../../scripts/chromium";
import { serveSite } from "../support/site";
import { runCalls } from "./calls-run";
import { runClassGames } from "./class-run";
import { measureGrowth, measureGrowthInModes } from "./growth";
import { runLinkGames } from "./link-run";
import { runRandomActions } from "./random-run";

/** `run` is given a way to open a new browser profile. Any error or console message fails the test. */
function browserTest(name, run) {
  test(name, async (context) => {
    const site = await serveSite();
    context.after(site.close);
    const browser = await chromium.launch(launchOptions(findTestChromium()));
    context.after(() => browser.close());
    const complaints = [];

    async function newProfile(options = { reducedMotion: "reduce" }) {
      const profile = await browser.newContext(options);
      profile.on("weberror", (error) => complaints.push(String(error.error())));
      profile.on("console", (message) => complaints.push(message.text()));
      return profile;
    }

    console.table(await run(newProfile, site.url));
    assert.deepEqual(complaints, []);
  });
}

function pageTest(name, run) {
  browserTest(name, async (newProfile, url) => run(await (await newProfile({})).newPage(), url));
}

pageTest("200 games, and one to 1000, leave nothing behind", measureGrowth);

pageTest("daily games, games by link and large tables leave nothing behind", measureGrowthInModes);

pageTest("10,000 random actions in two tabs agree with the referee", (page, url) =>
  runRandomActions(page.context(), url, { count: 10_000, seed: 1 }),
);

browserTest("90 days of calls keep their scores and streak on new devices", (newProfile, url) =>
  runCalls(newProfile, url, { days: 90, seed: 1 }),
);

browserTest("20 games by link stay whole as both friends change device", (newProfile, url) =>
  runLinkGames(newProfile, url, { games: 20, seed: 1 }),
);

pageTest("30 class games of random actions agree with the referee", (page, url) =>
  runClassGames(page, url, { games: 30, seed: 1 }),
);
