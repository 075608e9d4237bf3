// Finding and installing the programs that the browser tests drive.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Ubuntu has apt too, but its browser packages only point to snaps. */
export function canUseApt(): boolean {
  const isDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  return isDebian && process.getuid?.() === 0;
}

export function aptInstall(...packages: string[]): void {
  console.log(`Installing with apt: ${packages.join(", ")}`);
  const options = {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  } as const;
  execFileSync("apt-get", ["update", "-qq"], options);
  execFileSync("apt-get", ["install", "-y", "-qq", ...packages], options);
}
