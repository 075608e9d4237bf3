// The browser and the server that the page benchmarks share.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { TSX_HELPER } from "../../tests/support/player";
import { serveSite } from "../../tests/support/site";
import { launchOptions } from "../chromium";

/** One request, one button, and a press that changes its text. */
const BASELINE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Baseline</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<main id="game"><button id="roll">Roll</button></main>
<script>let n = 0; roll.onclick = () => (roll.textContent = "Roll " + ++n); game.dataset.phase = "ready";</script>`;

const TEXT = /\.(html|css|js|svg)$/;

export const PHONE = { viewport: { width: 390, height: 844 } };

/** Serves the build and the baseline side by side, gzipped, and runs `work` with a browser. */
export async function onStage(work) {
  const folder = mkdtempSync(join(tmpdir(), "pig-bench-"));
  const files = join(folder, "site");
  cpSync("dist", files, { recursive: true });
  writeFileSync(join(files, "baseline.html"), BASELINE);
  for (const name of readdirSync(files, { recursive: true }).filter((path) => TEXT.test(path)))
    writeFileSync(join(files, name), gzipSync(readFileSync(join(files, name))));
  const site = await serveSite(files, {
    setHeaders: (response, path) =>
      TEXT.test(path) && response.setHeader("Content-Encoding", "gzip"),
  });
  const browser = await chromium.launch(launchOptions());
  try {
    await work({ browser, folder, urls: { baseline: `${site.url}baseline.html`, pig: site.url } });
  } finally {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  }
}

/** Runs in the page: notes when Roll starts to work, and every long task and layout shift. */
function watch() {
  window.seen = { longTasks: [], shifts: [] };
  new MutationObserver(() => (window.seen.readyAt ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-phase"],
  });
  new PerformanceObserver((list) => {
    for (const { entryType, duration, sources } of list.getEntries()) {
      if (entryType === "longtask") window.seen.longTasks.push(duration);
      for (const { node } of sources ?? []) {
        const part = node?.closest ? node : node?.parentElement;
        if (!part?.closest(".progress-stacked"))
          window.seen.shifts.push(part?.closest("[id]").id ?? "a part that has gone");
      }
    }
  }).observe({ entryTypes: ["longtask", "layout-shift"] });
}

export async function watchedPage(owner, { slowdown = 1, ...options } = {}) {
  const page = await owner.newPage(options);
  await page.addInitScript(`${TSX_HELPER} (${watch})();`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, session };
}

export async function timeToReady(page, url) {
  await page.goto(url);
  await page.waitForSelector("[data-phase=ready]");
  return page.evaluate(() => window.seen.readyAt);
}

/** Takes the long tasks and layout shifts seen since the last call. */
export function takeSeen(page) {
  return page.evaluate(() => ({
    longTasks: window.seen.longTasks.splice(0),
    shifts: window.seen.shifts.splice(0),
  }));
}

/** How long each click took to reach the screen, by the browser's own trace of Event Timing. */
export async function clickLatencies(page, clickAway) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await clickAway();
  await page.waitForTimeout(300);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const clicks = traceEvents.filter(
    ({ name, args }) => name === "EventTiming" && args.data?.type === "click",
  );
  return clicks.map(({ args }) => args.data.duration);
}

/** Runs in the page: from a click until the frame after `done` is there. */
export async function timeClick([button, done]) {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector(button).click();
  while (!document.querySelector(done)) await frame();
  await frame();
  await scheduler.postTask(() => {});
  return performance.now() - start;
}
