// Retakes the pictures in the docs, and the page's preview, from the current build: npm run screenshots

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium";
import { Player } from "../tests/support/player";
import { serveSite } from "../tests/support/site";

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function photograph(path, { subject = "body", ...options }, arrange) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  await arrange(await new Player(page).open(site.url), page);
  await page.locator(subject).screenshot({ path });
  await page.close();
}

await photograph("docs/images/board.png", { viewport: { width: 1200, height: 680 } }, (player) =>
  player.play("3466H251421645H5562H3646H4635"),
);

// The size that chat apps ask for.
await photograph("public/preview.png", { viewport: { width: 1200, height: 630 } }, (player) =>
  player.play("3466H251421645H5562H3646H4635"),
);

const dialog = { subject: "dialog[open]", viewport: { width: 820, height: 720 } };
await photograph("docs/images/review.png", dialog, async (player, page) => {
  await player.enter("#name--0", "Ada");
  await player.enter("#name--1", "Bo");
  await player.play("3466H251421645H5562H3646H46356621536426H25H44215436H66253H35516453");
  await page.click("#review");
  await page.click("#verdict");
});

await browser.close();
site.close();
