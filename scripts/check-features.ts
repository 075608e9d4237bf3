// npm run check:features, or npm run check:features -- <name> for one.
// Deletes each feature in turn from a copy of the project, and checks that the rest builds and plays.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { playToEnd } from "../tests/support/daily";
import { Player } from "../tests/support/player";
import { shortenPauses } from "../tests/support/short-pauses";
import { serveSite } from "../tests/support/site";
import { findTestChromium, launchOptions } from "./chromium";

const PROJECT = [
  "src",
  "public",
  "scripts",
  "index.html",
  "classroom.html",
  "info.json",
  "package.json",
  "tsconfig.json",
  "vite.config.ts",
];
const DEEPEST_DIALOG = 3;

function buildWithout(feature) {
  const folder = mkdtempSync(join(tmpdir(), "pig-features-"));
  for (const path of PROJECT) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  rmSync(join(folder, "src/features", feature), { recursive: true });

  const main = readFileSync("src/main.ts", "utf8");
  const [, attach] = new RegExp(`import \\{ (\\w+) \\} from "./features/${feature}";`).exec(main);
  writeFileSync(
    join(folder, "src/main.ts"),
    main.replace(new RegExp(`^.*\\b${attach}\\b.*$`, "gm"), ""),
  );
  execSync("npx tsc && npx vite build", { cwd: folder, stdio: "pipe" });
  return folder;
}

/** Runs in the page: the buttons within reach, by id or else by their words without figures. */
function reachableButtons() {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  const root = dialogs.find((dialog) => dialog.contains(document.activeElement)) ?? document.body;
  return [...root.querySelectorAll("button:enabled:not([aria-disabled])")]
    .filter((button) => button.checkVisibility())
    .map((button) => ({
      button,
      name: button.id || button.textContent.replace(/[^a-z]/gi, "").slice(0, 9),
    }));
}

/** Runs in the page: presses a button, and answers whether the page changed or a file left it. */
async function pressHasEffect(name) {
  const { button } = window.reachableButtons().find((each) => each.name === name);
  const state = () => document.body.innerHTML + window.filesAndShares;
  const before = state();
  button.click();
  const deadline = performance.now() + 3000;
  while (state() === before && performance.now() < deadline)
    await new Promise(requestAnimationFrame);
  return state() !== before;
}

/** Runs in the page: stands in for the ways in which data leaves it. */
function countFilesAndShares() {
  window.filesAndShares = 0;
  navigator.share = HTMLAnchorElement.prototype.click = async () => void window.filesAndShares++;
}

/** Plays to a win against Easy, with an unfinished game set aside. */
async function playToWin(page, url) {
  const player = new Player(page);
  await page.goto(url);
  await player.reaches("ready");
  await player.enter("#target", 20);
  await page.selectOption("#kind--1", "easy");
  await player.play("2");
  await page.click("#new-game");
  await player.loadDice("266666");
  await page.evaluate(playToEnd, 2);
}

/** Presses each button on the won board, and in the dialogs that those open, each from a fresh start. */
async function pressEveryButton(page, url) {
  const pressed = new Set();
  const paths = [[]];
  for (const path of paths) {
    await page.evaluate(() => location.protocol === "http:" && localStorage.clear());
    await playToWin(page, url);
    for (const name of path) {
      await settle(page);
      assert.ok(await page.evaluate(pressHasEffect, name), `${path.join(" → ")} does nothing.`);
    }
    await settle(page);
    const isInDialog = (await page.locator("dialog[open]").count()) > 0;
    if (path.length > 0 && (!isInDialog || path.length > DEEPEST_DIALOG)) continue;
    for (const name of await page.evaluate(() =>
      window.reachableButtons().map(({ name }) => name),
    )) {
      if (!pressed.has(name)) paths.push([...path, name]);
      pressed.add(name);
    }
  }
  return pressed.size;
}

/** Waits until the page has stopped changing. */
async function settle(page) {
  for (let before, now; before === undefined || before !== now; await page.waitForTimeout(150))
    [before, now] = [now, await page.content()];
}

async function check(browser, feature) {
  const folder = buildWithout(feature);
  const site = await serveSite(join(folder, "dist"));
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await new Player(page).prepare();
  await page.addInitScript(
    `(${shortenPauses})(); (${countFilesAndShares})(); window.reachableButtons = ${reachableButtons};`,
  );
  try {
    const buttons = await pressEveryButton(page, site.url);
    assert.deepEqual(errors, []);
    console.log(
      `Without ${feature}: it type-checks, builds and plays, and all ${buttons} buttons act.`,
    );
  } finally {
    await page.close();
    site.close();
    rmSync(folder, { recursive: true });
  }
}

const features = process.argv.length > 2 ? process.argv.slice(2) : readdirSync("src/features");
const browser = await chromium.launch(launchOptions(findTestChromium()));
try {
  for (const feature of features) await check(browser, feature);
} finally {
  await browser.close();
}
