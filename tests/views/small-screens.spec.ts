// What must stay whole, in view and in reach on a phone.

import { expect, test } from "../support/browser";
import { openWay } from "../support/player";

const LONG_NAMES = [
  "Grandma Josephine",
  "Maximilian-Alexander",
  "Bartholomew",
  "Wilhelmina Rose",
  "Christopher Jr",
  "Anastasia Maria",
];

const overflowOf = (page, selector) =>
  page.$eval(selector, (part) =>
    Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight - 1),
  );

async function seat(player, names) {
  await openWay(player.page, "together");
  for (const [place, name] of names.entries()) {
    if (place > 1) await player.page.click("#add-player");
    await player.enter(`#seat-name--${place}`, name);
  }
  await player.page.click("#sit-down");
}

test("at 320 px, Resume and its score are on one line", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.play("66H34H");
  await page.click("#new-game");
  await expect(page.locator("#resume")).toHaveText("Resume 12–7");
  const height = await page.$eval("#resume", (button) => {
    const range = document.createRange();
    range.selectNodeContents(button);
    return range.getBoundingClientRect().height;
  });
  expect(height).toBeLessThan(20);
});

test("at 568x320, a name is whole beside the coach's figure and a star", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.play("6".repeat(17));
  await page.click("#new-game");
  await page.check("#coach");
  await expect(page.locator("#extras--0")).toHaveText(/1.*53.1%/);
  expect(await overflowOf(page, "#name--0")).toBe(0);
  expect(await overflowOf(page, "#race")).toBe(0);
});

test("with text at 150% and Resume, the tray still says the whole name", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
  await player.play("66H34H");
  await page.click("#new-game");
  await expect(page.locator("#headline bdi")).toBeInViewport({ ratio: 0.9 });
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [844, 390],
]) {
  test(`at ${width}x${height}, five and six long names fit, with the tools and the result`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    await player.enter("#target", 5);
    await seat(player, LONG_NAMES.slice(0, 5));
    await expect(page.locator("#settings")).toBeInViewport({ ratio: 0.99 });
    await openWay(page, "together");
    await page.click("#add-player");
    await player.enter("#seat-name--5", LONG_NAMES[5]);
    await page.click("#sit-down");
    await player.play("6");
    await page.click("#rematch");
    await player.play("6");
    await expect(page.locator(".ranking .wins")).toHaveCount(6);
    for (const part of [".ranking", "#race", "html"])
      expect(await overflowOf(page, part), part).toBe(0);
  });
}

/** Runs in the page: the controls on show that a finger would find lower than 44 px. */
function lowControls() {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "button, a, input, select, summary",
  );
  return [...controls]
    .filter((control) => control.checkVisibility())
    .filter(
      (control) => (control.closest("label") ?? control).getBoundingClientRect().height < 43.9,
    )
    .map((control) => control.outerHTML);
}

test("on a phone, every control of the board and its dialogs is 44 px high", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.check("#coach");
  await page.waitForSelector("#map");
  expect(await page.evaluate(lowControls)).toEqual([]);
  await player.play(`2H1${"6".repeat(17)}`);
  for (const buttons of [
    [],
    ["#settings", "#sound"],
    ["#games", "#game-list li", "#review-more summary"],
    ["#play", "#way-today summary", "#daily-home", "#month"],
    ["#play", "#way-together summary", "#way-friend summary"],
    ["#play", "#practise", "#quiz-roll"],
  ]) {
    for (const button of buttons) await page.click(button);
    expect(await page.evaluate(lowControls)).toEqual([]);
    await page.evaluate(() =>
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close()),
    );
  }
});
