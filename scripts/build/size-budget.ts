import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const FIRST_LOAD_LIMIT = 24_000;

/** Fails the build when the page has grown past its budget. */
export function sizeBudget(): Plugin {
  let folder = "";
  return {
    name: "size-budget",
    apply: "build",
    configResolved(config) {
      folder = config.build.outDir;
    },
    closeBundle(error) {
      if (!error) this.info(checkSize("First load", firstLoadFiles(folder), FIRST_LOAD_LIMIT));
    },
  };
}

/** The page, and the scripts and styles that it names. */
export function firstLoadFiles(folder: string): string[] {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const named = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
  return ["index.html", ...named].map((path) => join(folder, path));
}

export function checkSize(label: string, files: string[], limit: number): string {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  const report = `${label}: ${bytes} bytes gzipped, of ${limit} allowed.`;
  if (bytes > limit) throw new Error(report);
  return report;
}
