import { build, type Plugin } from "vite";
import { contentSecurityPolicy } from "./content-security-policy.ts";
import { inlineStyles } from "./inline-styles.ts";
import { leanPage } from "./lean-page.ts";
import { version } from "./version.ts";

/** Builds each further page apart from the game, so that it adds nothing to the game's first load. */
export function otherPages(pages: readonly string[]): Plugin {
  let buildPage: (input: string) => Promise<unknown>;
  return {
    name: "other-pages",
    apply: "build",
    configResolved({ base, css, logLevel, build: { outDir, target } }) {
      buildPage = (input) =>
        build({
          base,
          logLevel,
          configFile: false,
          css: { preprocessorOptions: css.preprocessorOptions },
          plugins: [leanPage(), inlineStyles(), contentSecurityPolicy(), version()],
          build: {
            outDir,
            target,
            emptyOutDir: false,
            modulePreload: false,
            rolldownOptions: { input },
          },
        });
    },
    // Before the service worker lists the files.
    async writeBundle() {
      for (const page of pages) await buildPage(page);
    },
  };
}
