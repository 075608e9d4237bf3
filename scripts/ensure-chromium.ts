// Makes sure that the browser tests have a browser. If none can be had, they fail: never skip.

import { execSync } from "node:child_process";
import { findChromium } from "./chromium";
import { aptInstall, canUseApt } from "./programs";

function installChromium(): void {
  console.log("No Chromium or Chrome found (PIG_CHROMIUM can name one), so getting one.");
  if (canUseApt()) aptInstall("chromium", "chromium-headless-shell", "fonts-noto-color-emoji");
  else execSync("npx playwright install --no-shell chromium", { stdio: "inherit" });
}

if (!findChromium()) installChromium();
