import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const LIMITS = { firstLoad: 26_000, classroom: 35_000, everything: 160_000 };
const ICON = /\.(png|svg)$/;

/** Fails the build when the page has grown past its budget. */
export function sizeBudget(): Plugin {
  let folder = "";
  return {
    name: "size-budget",
    apply: "build",
    configResolved(config) {
      folder = config.build.outDir;
    },
    // Last of all, so that the service worker has been written.
    closeBundle: {
      order: "post",
      sequential: true,
      handler(error) {
        if (error) return;
        this.info(checkSize("First load", firstLoadFiles(folder, "index.html"), LIMITS.firstLoad));
        this.info(
          checkSize(
            "The classroom's first load",
            firstLoadFiles(folder, "classroom.html"),
            LIMITS.classroom,
          ),
        );
        this.info(checkSize("Everything but icons", filesButIcons(folder), LIMITS.everything));
      },
    },
  };
}

/** The page, and the scripts and styles that it names. */
function firstLoadFiles(folder: string, page: string): string[] {
  const html = readFileSync(join(folder, page), "utf8");
  const named = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
  return [page, ...named].map((path) => join(folder, path));
}

function filesButIcons(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile() && !ICON.test(path));
}

export function checkSize(label: string, files: string[], limit: number): string {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  const report = `${label}: ${bytes} bytes gzipped, of ${limit} allowed.`;
  if (bytes > limit) throw new Error(report);
  return report;
}
