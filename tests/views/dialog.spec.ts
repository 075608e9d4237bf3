import { expect, test } from "../support/browser";

test("PageDown scrolls a dialog that has just opened", async ({ page, player }) => {
  await player.reaches("ready");
  await page.setViewportSize({ width: 1366, height: 450 });
  await page.click("#rules");
  await page.waitForSelector("dialog[open]");
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.$eval(".dialog-body", (body) => body.scrollTop)).toBeGreaterThan(50);
});

test("Close is below the notch", async ({ page, player }) => {
  await player.reaches("ready");
  await page.setViewportSize({ width: 393, height: 660 });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59 } });
  await page.click("#rules");
  expect((await page.getByRole("button", { name: "Close" }).boundingBox()).y).toBeGreaterThan(59);
});

test("on paper, a backdrop that inherits no variables still hides the board", async ({
  page,
  player,
}) => {
  await player.reaches("ready");
  await page.click("#rules");
  await page.emulateMedia({ media: "print" });
  // As before Safari 17.4 and Chrome 122.
  await page.evaluate(() => document.styleSheets[0].insertRule("::backdrop { --ground: initial }"));
  const color = await page.$eval(
    "dialog",
    (dialog) => getComputedStyle(dialog, "::backdrop").backgroundColor,
  );
  expect(color).toMatch(/^rgb\(/);
});
