// Fills info.json: npm run info -- <address of the deployed page>

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { appLink, repoLink } from "./links";

function originRemote(): string {
  const git = spawnSync("git", ["remote", "get-url", "origin"], { encoding: "utf8" });
  if (git.status !== 0) throw new Error('There is no git remote "origin". Push the project first.');
  return git.stdout;
}

function writeInfo(app: string | undefined): void {
  if (!app) throw new Error("Give the deployed page's address: npm run info -- <address>");
  const info = JSON.stringify({ repo: repoLink(originRemote()), app: appLink(app) }, null, 2);
  writeFileSync("info.json", `${info}\n`);
  console.log(`Wrote info.json:\n${info}`);
}

try {
  writeInfo(process.argv.at(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
