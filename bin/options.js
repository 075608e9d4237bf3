// What the `pig` command reads and says.

import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";

/** @typedef {{ help: boolean, host: string, port: number }} Options */

const LOOPBACK = "127.0.0.1";
const EVERY_INTERFACE = "0.0.0.0";
const DEFAULT_PORT = 4100;
const HIGHEST_PORT = 65535;

export const HELP = `Usage: pig [--port <number>] [--host [address]]

Serves Pig, the dice game, and prints the address to open.

  -p, --port <number>   The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
      --host [address]  The address to listen on (default ${LOOPBACK}: this computer only).
                        Alone, it lets a phone on your home network play too.
  -h, --help            Show this help`;

/**
 * @param {string[]} args
 * @returns {Options}
 */
export function parseOptions(args) {
  const { values } = parseArgs({
    args: args.map((arg, index) =>
      arg === "--host" && !isValue(args[index + 1]) ? `--host=${EVERY_INTERFACE}` : arg,
    ),
    options: {
      help: { type: "boolean", short: "h", default: false },
      host: { type: "string", default: LOOPBACK },
      port: { type: "string", short: "p", default: String(DEFAULT_PORT) },
    },
  });
  // Node would take an empty host to mean every interface.
  return { help: values.help, host: values.host || LOOPBACK, port: parsePort(values.port) };
}

/** @param {string | undefined} arg */
function isValue(arg) {
  return arg !== undefined && !arg.startsWith("-");
}

/** @param {string} text */
function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/**
 * @param {string} host
 * @param {number} port
 */
export function addressesFor(host, port, interfaces = networkInterfaces) {
  const hosts = [EVERY_INTERFACE, "::"].includes(host) ? ownAddresses(interfaces()) : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

/** @param {ReturnType<typeof networkInterfaces>} interfaces */
function ownAddresses(interfaces) {
  return Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === "IPv4")
    .map((entry) => entry.address);
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {Options} options
 */
export function explainListenError(error, { host, port }) {
  if (error.code === "EADDRINUSE") return `Port ${port} is in use. Choose another with --port.`;
  if (error.code === "EACCES") return `Port ${port} is not allowed. Choose another with --port.`;
  return `Can't listen on ${host} (${error.code}). --host takes an address of this computer.`;
}
