// The page is one request, and the classic game doesn't wait for the end of it.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./support/browser";
import { Player } from "./support/player";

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
