// Retakes the pictures in the docs, and the page's preview, from the current build: npm run screenshots

import { chromium } from "@playwright/test";
import { Player } from "../tests/support/player";
import { serveSite } from "../tests/support/site";
import { Teacher } from "../tests/support/teacher";
import { launchOptions } from "./chromium";

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function photograph(path, { subject = "body", User = Player, ...options }, arrange) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  await arrange(await new User(page).open(site.url), page);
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

const projector = { User: Teacher, viewport: { width: 1280, height: 720 } };
const PUPILS =
  "Ada Bo Cleo Dev Eli Fay Gus Hana Ivo Jo Kit Lena Max Nia Oz Pia Quin Rui Sam Tess Uma Vic Wen Zed";
await photograph("docs/images/classroom.png", projector, async (teacher, page) => {
  await teacher.start(PUPILS.split(" "));
  for (const [index, face] of [..."6451364"].entries()) {
    await teacher.throws(face);
    if (face === "1") await page.click("#next-round");
    else if (index % 4 > 0)
      for (let pupil = index % 5; pupil < 24; pupil += 5) await page.click(`#pupil--${pupil}`);
    await teacher.settles();
  }
  await page.mouse.move(0, 0);
});

await photograph("docs/images/lab.png", projector, async (_, page) => {
  await page.click("#lab");
  for (const number of [5, 10, 15, 25, 30, 35, 20]) {
    await page.fill("#stop-number", `${number}`);
    await page.click(number === 20 ? "#run--100000" : "#run--1000");
  }
  await page.waitForSelector("#turns-played[data-value='100000']");
  await page.check("#show-exact");
  await page.mouse.move(0, 0);
});

await browser.close();
site.close();
