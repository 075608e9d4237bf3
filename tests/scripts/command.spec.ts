import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { connect } from "node:net";
import { Player } from "../support/player";
import { expect, test } from "../support/browser";

const runPig = (...args) =>
  spawnSync(process.execPath, ["bin/pig.js", ...args], { encoding: "utf8" });

test("pig serves a game at the root of the address that it prints", async ({ page }) => {
  const pig = spawn(process.execPath, ["bin/pig.js", "--port", "0"]);
  try {
    const [url] = String(await once(pig.stdout, "data")).match(/http:\S+/);
    const player = await new Player(page).open(url);
    await player.play("45H");
    expect((await player.board()).scores).toEqual([9, 0]);

    const { port } = new URL(url);
    expect(runPig("--port", port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is in use. Choose another with --port.`),
    });
  } finally {
    pig.kill();
  }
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
