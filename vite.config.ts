import { defineConfig } from "vitest/config";
import { contentSecurityPolicy } from "./scripts/build/content-security-policy.ts";
import { inlineStyles } from "./scripts/build/inline-styles.ts";
import { offline } from "./scripts/build/offline.ts";
import { previewPicture } from "./scripts/build/preview-picture.ts";
import { sizeAlarm } from "./scripts/build/size-alarm.ts";
import { version } from "./scripts/build/version.ts";

const OLDEST_BROWSERS = ["safari15.4", "ios15.4", "chrome109", "firefox115"];
const PAGES = ["index.html", "classroom.html"];

export default defineConfig({
  // Relative paths let one build work at the root of a site and under a sub-path.
  base: "./",
  plugins: [
    previewPicture(),
    inlineStyles(),
    contentSecurityPolicy(),
    version(),
    offline(),
    sizeAlarm(PAGES),
  ],
  build: {
    target: OLDEST_BROWSERS,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: PAGES },
  },
  // Bootstrap 5 is still written with @import.
  css: { preprocessorOptions: { scss: { quietDeps: true, silenceDeprecations: ["import"] } } },
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/ensure-build.ts",
    // Vitest would keep a core free, which on a small machine is half of them.
    maxWorkers: "100%",
    reporters: "dot",
    testTimeout: 60_000,
  },
});
