// npm run test:endurance. `npm test` runs a short version of the random actions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { findTestChromium, launchOptions } from "../../scripts/chromium";
import { serveSite } from "../support/site";
import { measureGrowth, measureGrowthInModes } from "./growth";
import { runRandomActions } from "./random-run";

function pageTest(name, run) {
  test(name, async (context) => {
    const site = await serveSite();
    context.after(site.close);
    const browser = await chromium.launch(launchOptions(findTestChromium()));
    context.after(() => browser.close());
    const page = await (await browser.newContext()).newPage();
    const complaints = [];
    page.context().on("weberror", (error) => complaints.push(String(error.error())));
    page.context().on("console", (message) => complaints.push(message.text()));
    await run(page, site.url);
    assert.deepEqual(complaints, []);
  });
}

pageTest("200 games, and one to 1000, leave nothing behind", measureGrowth);

pageTest("nor do the daily game, games by link and large tables", measureGrowthInModes);

pageTest("10,000 random actions agree with the referee", async (page, url) => {
  console.log(await runRandomActions(page.context(), url, { count: 10_000, seed: 1 }));
});
