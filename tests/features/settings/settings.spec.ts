import { readFileSync } from "node:fs";
import { expect, test } from "../../support/browser";

async function changeSettings(page, change) {
  await page.click("#settings");
  await change();
  await page.keyboard.press("Escape");
}

test("a chosen theme is there before the game's script runs", async ({ page, player, site }) => {
  await player.reaches("ready");
  await changeSettings(page, () => page.selectOption("#theme", "dark"));
  const body = readFileSync("dist/index.html", "utf8").replace(
    /<script type="module".*?<\/script>/,
    "",
  );
  await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.reload();
  await expect(page.locator("#game")).not.toHaveAttribute("data-phase");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("#player--1")).toBeVisible();
});

test("the light theme overrides a dark system", async ({ page, player }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await changeSettings(page, () => page.selectOption("#theme", "light"));
  await player.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", /light/);
});

test("with motion off, nothing moves", async ({ page, player }) => {
  await player.withMotion();
  await changeSettings(page, () => page.uncheck("#motion"));
  await player.reload();
  await player.loadDice("6");
  const animations = await page.evaluate(() => {
    document.querySelector("#roll").click();
    return document.getAnimations().length;
  });
  expect([animations, (await player.board()).moves]).toEqual([0, "6"]);
});

test("the shortcuts can be switched off", async ({ page, player }) => {
  await changeSettings(page, () => page.uncheck("#shortcuts"));
  await page.keyboard.press("h");
  expect((await player.board()).moves).toBe("");
});

test("sound and vibration are off until switched on", async ({ page, player }) => {
  await page.evaluate(() => {
    window.heard = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.heard.push(this.frequency.value);
      start.call(this, time);
    };
    navigator.vibrate = () => window.heard.push("buzz");
  });
  async function listenTo(move) {
    await player.play(move);
    return page.evaluate(() => window.heard.splice(0).join());
  }

  await player.enter("#target", 10);
  expect(await listenTo("2")).toBe("");
  await changeSettings(page, () => page.check("#sound"));
  const sounds = new Set();
  for (const move of "3H16") sounds.add(await listenTo(move));
  expect(sounds.size).toBe(4);
  for (const sound of sounds) expect(sound).toMatch(/^\d.*buzz$/);

  await page.click("#new-game");
  const pitches = [await listenTo("2"), await listenTo("2")].map(parseFloat);
  expect(pitches[1]).toBeGreaterThan(pitches[0]);
});
