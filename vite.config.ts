import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { contentSecurityPolicy } from "./scripts/build/content-security-policy.ts";
import { inlineScript } from "./scripts/build/inline-script.ts";
import { leanPage } from "./scripts/build/lean-page.ts";
import { inlineStyles } from "./scripts/build/inline-styles.ts";
import { offline } from "./scripts/build/offline.ts";
import { otherPages } from "./scripts/build/other-pages.ts";
import { previewPicture } from "./scripts/build/preview-picture.ts";
import { secondCard } from "./scripts/build/second-card.ts";
import { sharedChunk } from "./scripts/build/shared-chunk.ts";
import { shortNames } from "./scripts/build/short-names.ts";
import { sizeBudget } from "./scripts/build/size-budget.ts";
import { version } from "./scripts/build/version.ts";

const OLDEST_BROWSERS = ["safari15.4", "ios15.4", "chrome109", "firefox115"];
/** Lightning CSS would add this to every `color-scheme`, though no style here uses `light-dark()`. */
const LIGHT_DARK_FALLBACK = 1 << 20;
const PAGES = readdirSync(".").filter((name) => name.endsWith(".html"));

export default defineConfig({
  // Relative paths let one build work at the root of a site and under a sub-path.
  base: "./",
  plugins: [
    leanPage(),
    secondCard(),
    previewPicture(),
    shortNames(),
    inlineStyles(),
    inlineScript(),
    sharedChunk(),
    contentSecurityPolicy(),
    version(),
    otherPages(PAGES.filter((page) => page !== "index.html")),
    offline(),
    sizeBudget(),
  ],
  build: {
    modulePreload: false,
    target: OLDEST_BROWSERS,
    // The first load names some twenty files, and their hashes don't compress.
    rolldownOptions: { output: { chunkFileNames: "assets/[name]-[hash:6].js" } },
  },
  css: {
    // Bootstrap 5 is still written with @import.
    preprocessorOptions: { scss: { quietDeps: true, silenceDeprecations: ["import"] } },
    lightningcss: { exclude: LIGHT_DARK_FALLBACK },
  },
  // Vitest would keep a core free, which on a small machine is half of them.
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/ensure-build.ts",
    maxWorkers: "100%",
    reporters: "dot",
    testTimeout: 60_000,
  },
});
