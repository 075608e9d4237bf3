import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { Player } from "../support/player";
import { expect, test } from "./fixtures";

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

test("pig explains itself", () => {
  expect(runPig("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--host") });
  expect(runPig("--prot")).toMatchObject({ status: 1, stderr: expect.stringContaining("--prot") });
});
