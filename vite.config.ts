import { defineConfig } from "vitest/config";
import { contentSecurityPolicy } from "./scripts/build/content-security-policy.ts";
import { inlineScript } from "./scripts/build/inline-script.ts";
import { leanPage } from "./scripts/build/lean-page.ts";
import { inlineStyles } from "./scripts/build/inline-styles.ts";
import { offline } from "./scripts/build/offline.ts";
import { secondCard } from "./scripts/build/second-card.ts";
import { sizeBudget } from "./scripts/build/size-budget.ts";

const OLDEST_BROWSERS = ["safari15.4", "ios15.4", "chrome109", "firefox115"];

export default defineConfig({
  // Relative paths let one build work at the root of a site and under a sub-path.
  base: "./",
  plugins: [
    leanPage(),
    secondCard(),
    inlineStyles(),
    inlineScript(),
    contentSecurityPolicy(),
    offline(),
    sizeBudget(),
  ],
  build: { modulePreload: false, target: OLDEST_BROWSERS },
  css: {
    // Bootstrap 5 is still written with @import.
    preprocessorOptions: { scss: { quietDeps: true, silenceDeprecations: ["import"] } },
  },
  // Vitest would keep a core free, which on a small machine is half of them.
  test: {
    include: ["tests/**/*.test.ts"],
    maxWorkers: "100%",
    reporters: "dot",
    testTimeout: 60_000,
  },
});
