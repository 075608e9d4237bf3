#!/usr/bin/env node
// The `pig` command: serves the built game.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { addressesFor, explainListenError, HELP, parseOptions } from "./options.js";

const SITE = fileURLToPath(new URL("../dist", import.meta.url));

/** @param {import("./options.js").Options} options */
function serve(options) {
  const sendFile = serveStatic(SITE, { fallthrough: false });
  const server = createServer((request, response) =>
    sendFile(request, response, (error) => refuse(response, error?.status)),
  );
  server.on("error", (error) => fail(explainListenError(error, options)));
  server.listen(options.port, options.host, () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    for (const address of addressesFor(options.host, port)) console.log(`Play Pig at ${address}`);
    console.log("Press Ctrl+C to stop.");
  });
}

/** @param {import("node:http").ServerResponse} response */
function refuse(response, status = 404) {
  if (response.headersSent) return void response.destroy();
  // They describe the file, which is not being sent.
  for (const name of ["Content-Length", "Content-Type", "ETag"]) response.removeHeader(name);
  response.writeHead(status).end();
}

/** @param {string} message */
function fail(message) {
  console.error(`pig: ${message}`);
  process.exitCode = 1;
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (existsSync(SITE)) serve(options);
  else fail("The game is not built yet. Run `npm run build` first.");
} catch (error) {
  fail(`${/** @type {Error} */ (error).message}\nSee pig --help.`);
}
