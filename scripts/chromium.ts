import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import { findOnPath } from "./programs";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** These stop the browser from calling home. */
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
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

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: QUIET_FLAGS };
}
