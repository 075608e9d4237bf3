// Redraws the app icons in public/ from icon.svg: npm run icons

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium";

/** `margin` is in percent. A maskable icon may be cropped to a circle of 80% of its width. */
const ICONS = [
  { name: "icon-192", size: 192, margin: 4, ground: "transparent" },
  { name: "icon-512", size: 512, margin: 4, ground: "transparent" },
  { name: "icon-maskable", size: 512, margin: 19, ground: "royalblue" },
  { name: "apple-touch-icon", size: 180, margin: 14, ground: "royalblue" },
];

const pig = readFileSync("public/icon.svg", "utf8");
const browser = await chromium.launch(launchOptions());

for (const { name, size, margin, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin}%; background: ${ground}">${pig}</body>`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}

await browser.close();
