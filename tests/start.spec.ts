// The page is one request, and the classic game doesn't wait for the end of it.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Player } from "./support/player";
import { expect, test } from "./support/browser";

test("the classic game plays while the features are still on their way", async ({ page }) => {
  const html = readFileSync("dist/index.html", "utf8");
  const cut = html.indexOf('<script type="module">');
  let finish;
  const server = createServer(({ url }, response) => {
    if (url !== "/") return response.writeHead(204).end();
    response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, cut));
    finish = () => response.end(html.slice(cut));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const player = new Player(page);
  await player.prepare();
  await page.goto(`http://pig.test:${server.address().port}/`, { waitUntil: "commit" });
  await page.waitForSelector("[data-phase=ready]");
  await player.play("45");
  await expect(page.locator("#rules")).toHaveCount(0);
  finish();
  await expect(page.locator("#rules")).toBeVisible();
  expect((await player.board()).moves).toBe("45");
  server.close().closeAllConnections();
});

test("no part brings a second copy of the page's own code", () => {
  const page = readFileSync("dist/index.html", "utf8");
  // The classroom is a page of its own.
  const names = readdirSync("dist/assets").filter((name) => !name.startsWith("classroom-"));
  const parts = names.map((name) => readFileSync(`dist/assets/${name}`, "utf8"));
  // One sentence from the classic game's script, and one from the features'.
  for (const words of ["The page has no", "A part of Pig couldn't be loaded"])
    expect([page, ...parts].join().split(words).length - 1, words).toBe(1);
});
