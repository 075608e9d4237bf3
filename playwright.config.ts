import { defineConfig } from "@playwright/test";
import { findTestChromium, launchOptions } from "./scripts/chromium";

const launch = launchOptions(findTestChromium());

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/ensure-build.ts",
  outputDir: "test-results/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: {
      ...launch,
      args: [...launch.args, "--host-resolver-rules=MAP pig.test 127.0.0.1", "--no-proxy-server"],
    },
    actionTimeout: 20_000,
    // About the smallest window with the desktop layout, since every pixel is drawn in software.
    viewport: { width: 960, height: 640 },
    // Quicker without the tumble. Tests that are about motion switch it back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});
