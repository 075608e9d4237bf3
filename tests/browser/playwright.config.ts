import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    // Quicker without the tumble. Tests that are about motion switch it back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});
