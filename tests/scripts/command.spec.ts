import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "../support/browser";
import { Player } from "../support/player";

test("pig serves both pages at the root of the address that it prints", async ({ page }) => {
  const pig = spawn(process.execPath, ["bin/pig.js", "--port", "0"]);
  try {
    const [url] = String(await once(pig.stdout, "data")).match(/http:\S+/);
    const player = await new Player(page).open(url);
    await player.play("45H");
    expect((await player.board()).scores).toEqual([9, 0]);
    await page.goto(`${url}classroom.html`);
    await expect(page.locator("#class")).toHaveAttribute("data-phase", "setup");
  } finally {
    pig.kill();
  }
});
