// A few unit tests read the built site. `npm test` builds it first, and Vitest alone builds it if it is missing.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

export function setup() {
  const env = { ...process.env, NODE_ENV: "production" };
  if (!existsSync("dist/index.html")) execSync("npm run build", { env });
}
