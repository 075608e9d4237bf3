// Fails if any import in src runs in a circle. Unlike ESLint's import plugins, it counts types and import() too.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

const FILES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => join("src", path))
  .filter((path) => path.endsWith(".ts"));

const checked = new Set<string>();

function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
  const paths = importedFiles.map(({ fileName }) => join(dirname(file), fileName));
  return paths
    .flatMap((path) => [`${path}.ts`, join(path, "index.ts")])
    .filter((path) => FILES.includes(path));
}

function check(file: string, importers: readonly string[]): void {
  if (importers.includes(file)) {
    const circle = [...importers.slice(importers.indexOf(file)), file];
    throw new Error(`These imports run in a circle: ${circle.join(" → ")}`);
  }
  if (checked.has(file)) return;
  for (const imported of importsOf(file)) check(imported, [...importers, file]);
  checked.add(file);
}

for (const file of FILES) check(file, []);
