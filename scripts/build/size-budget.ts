import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const PICTURE = /\.(png|svg)$/;

const BUDGETS = [
  { label: "The game's first load", limit: 26_000, files: firstLoadOf("index.html") },
  { label: "The classroom's first load", limit: 35_000, files: firstLoadOf("classroom.html") },
  { label: "Everything but pictures", limit: 160_000, files: filesButPictures },
];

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
        for (const { label, files, limit } of BUDGETS)
          this.info(checkSize(label, files(folder), limit));
      },
    },
  };
}

/** The page, and the scripts and styles that it names. */
function firstLoadOf(page: string): (folder: string) => string[] {
  return (folder) => {
    const html = readFileSync(join(folder, page), "utf8");
    const named = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
    return [page, ...named].map((path) => join(folder, path));
  };
}

function filesButPictures(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile() && !PICTURE.test(path));
}

export function checkSize(label: string, files: string[], limit: number): string {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  const report = `${label}: ${bytes} bytes gzipped, of ${limit} allowed.`;
  if (bytes > limit) throw new Error(report);
  return report;
}
