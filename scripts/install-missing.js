// Installs the packages when any is missing or out of date. It runs before they exist, so it is
// plain JavaScript and uses none of them.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** @param {[string, string]} dependency */
function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

const { dependencies, devDependencies } = readJson("package.json");

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log("Installing packages…");
  execSync("npm ci --include=dev --ignore-scripts --no-audit", { stdio: "inherit" });
}
