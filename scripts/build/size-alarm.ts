import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** An alarm against accidents, such as a library imported by mistake. It is no target. */
const MOST_BYTES = 55_000;

/** Reports the size of each page's first load, and fails the build past the limit. */
export function sizeAlarm(pages: readonly string[]): Plugin {
  return {
    name: "size-alarm",
    writeBundle({ dir = "" }) {
      for (const page of pages) this.info(checkSize(page, firstLoadOf(dir, page), MOST_BYTES));
    },
  };
}

/** The page, and the scripts and styles that it names. */
function firstLoadOf(folder: string, page: string): string[] {
  const html = readFileSync(join(folder, page), "utf8");
  const named = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
  return [page, ...named].map((path) => join(folder, path));
}

export function checkSize(page: string, files: string[], limit: number): string {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  const report = `The first load of ${page}: ${bytes} bytes gzipped, of ${limit} allowed.`;
  if (bytes > limit) throw new Error(report);
  return report;
}
