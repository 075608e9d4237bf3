import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect, test } from "vitest";
import { addressesFor, parseOptions } from "../../bin/options.js";

const runPig = (...args) =>
  spawnSync(process.execPath, ["bin/pig.js", ...args], { encoding: "utf8" });

test.each([
  [[], "127.0.0.1", 4100],
  [["--host="], "127.0.0.1", 4100],
  [["--host"], "0.0.0.0", 4100],
  [["--host", "--port", "80"], "0.0.0.0", 80],
  [["--host", "::1", "--port=0"], "::1", 0],
])("%j means %s, port %i", (args, host, port) => {
  expect(parseOptions(args)).toEqual({ help: false, host, port });
});

test.each(["abc", "65536", "8.5", ""])("the port %j is refused", (port) => {
  expect(() => parseOptions([`--port=${port}`])).toThrow("from 0 to 65535");
});

test("on every interface, it prints addresses that a phone can type", () => {
  const interfaces = () => ({
    wifi: [
      { family: "IPv4", address: "192.0.2.7" },
      { family: "IPv6", address: "2001:db8::7" },
    ],
  });
  expect(addressesFor("0.0.0.0", 80, interfaces)).toEqual(["http://192.0.2.7:80/"]);
  expect(addressesFor("::1", 80)).toEqual(["http://[::1]:80/"]);
});

/** Sends one request, and hangs up as soon as the answer begins. Gives its status. */
async function statusOf(port, request) {
  const socket = connect(port, "127.0.0.1");
  socket.write(`${request}\r\nHost: localhost\r\n\r\n`);
  const [answer] = await once(socket, "data");
  socket.resetAndDestroy();
  return Number(String(answer).split(" ")[1]);
}

test("pig answers odd requests, and keeps no file open for a download that is cut off", async () => {
  const pig = spawn(process.execPath, ["bin/pig.js", "--port", "0"]);
  try {
    const { port } = new URL(String(await once(pig.stdout, "data")).match(/http:\S+/)[0]);
    for (const [request, status] of [
      ["GET / HTTP/1.1\r\nRange: bytes=500-100", 416],
      ["GET / HTTP/1.1\r\nRange: bytes=-5", 206],
      ["GET /%E0%A4%A HTTP/1.1", 400],
      ["GET /%00 HTTP/1.1", 400],
      ["GET /assets/missing.js HTTP/1.1", 404],
      ["POST / HTTP/1.1", 405],
    ])
      expect(await statusOf(port, request), request).toBe(status);

    for (let count = 0; count < 500; count++)
      expect(await statusOf(port, "GET / HTTP/1.1")).toBe(200);
    // Only Linux lists a process's open files.
    if (existsSync("/proc/self/fd"))
      await expect.poll(() => readdirSync(`/proc/${pig.pid}/fd`).length).toBeLessThan(40);
  } finally {
    pig.kill();
  }
});

test("pig explains itself", () => {
  expect(runPig("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--host") });
  expect(runPig("--prot")).toMatchObject({ status: 1, stderr: expect.stringContaining("--prot") });
});

test("a port that is in use is refused, with the way out", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  expect(runPig("--port", String(port))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use. Choose another with --port.`),
  });
  server.close();
});
