// Both test runners start here, so that no test runs against a build older than its sources.

import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["src", "public", "scripts/build"];
const FILES = ["index.html", "classroom.html", "info.json", "vite.config.ts", "package-lock.json"];
/** A build that fails may still write the second. */
const BUILT = ["dist/index.html", "dist/service-worker.js"];

export default function ensureBuild() {
  // A folder's own time changes when a file in it is deleted.
  const inFolders = FOLDERS.flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  ]);
  const builtAt = Math.min(
    ...BUILT.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0),
  );
  const isStale = [...FILES, ...inFolders].some((path) => statSync(path).mtimeMs > builtAt);
  if (isStale) execSync("npm run build", { env: { ...process.env, NODE_ENV: "production" } });
}
