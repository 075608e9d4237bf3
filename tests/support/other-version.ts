import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { versionIn } from "../../scripts/build/version";

/** Copies the build as another version of itself: with another title, and another name for every script. */
export function copyAsOtherVersion(folder) {
  cpSync("dist", folder, { recursive: true });
  const assets = readdirSync("dist/assets");
  const versions = ["index", "classroom"].map((page) =>
    versionIn(readFileSync(`dist/${page}.html`, "utf8")),
  );
  const changes = [
    ['<title data-t="game-title">Pig', '<title data-t="game-title">New Pig'],
    ...assets.map((name) => [name, `new-${name}`]),
    ...versions.map((version) => [version, [...version].reverse().join("")]),
  ];
  for (const path of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(html|js)$/.test(name),
  )) {
    const text = readFileSync(join(folder, path), "utf8");
    writeFileSync(
      join(folder, path),
      changes.reduce((changed, [from, to]) => changed.replaceAll(from, to), text),
    );
  }
  for (const name of assets)
    renameSync(join(folder, "assets", name), join(folder, "assets", `new-${name}`));
}
