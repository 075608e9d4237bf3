import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

export async function eventually(what, check) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(50);
  }
}
