import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import { findOnPath } from "./programs";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/**
 * Two hidden pages and a spare process start with every profile, and take longer than the game does.
 * This list replaces Playwright's own, so the rest repeats what of that keeps the browser steady.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
  "PreconnectToSearch,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
];

/** These stop the browser from calling home. */
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

/** The PIG_CHROMIUM setting, else a Chromium or Chrome that is already installed. */
export function findChromium(): string | undefined {
  const setting = process.env.PIG_CHROMIUM;
  if (setting) {
    const path = existsSync(setting) ? setting : findOnPath(setting);
    if (!path) throw new Error(`PIG_CHROMIUM is "${setting}", but there is no such program.`);
    return path;
  }
  return (
    findOnPath("chromium", "google-chrome", "google-chrome-stable", "chromium-browser") ??
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

export function launchOptions(executablePath = findChromium()): LaunchOptions {
  return { executablePath, args: QUIET_FLAGS };
}

/** The same engine with no window round it runs the tests in two thirds of the time. */
export function findTestChromium(): string | undefined {
  return (!process.env.PIG_CHROMIUM && findOnPath("chromium-headless-shell")) || findChromium();
}
