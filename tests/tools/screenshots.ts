// Retakes the pictures in docs/images from the current build: npm run screenshots

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium";
import { Player } from "../support/player";
import { serveSite } from "../support/site";

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function photograph(name, options, arrange) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  await arrange(await new Player(page).open(site.url), page);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

await photograph("board", { viewport: { width: 1000, height: 760 } }, (player) =>
  player.play("3466H251421645H5562H3646H4635"),
);

await browser.close();
site.close();
