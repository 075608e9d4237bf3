import { expectNoSidewaysScroll, expectNoViolations } from "../support/access";
import { expect, test } from "../support/browser";
import { SIZES } from "../support/player";

const DIALOGS = {
  play: "#way-today",
  "all-turns--0": "#score-sheet li",
  rules: "#goal",
  settings: "#theme",
  games: "#standings li",
  review: "#verdict",
};

/** Checks the start, mid-turn, after a 1, the win and each dialog, with the coach off and then on. */
async function checkEverywhere(page, player, check) {
  await check(page);
  await player.play("2");
  await page.click("#new-game");
  await player.enter("#target", 30);
  await page.check("#coach");
  await page.waitForSelector("[data-advice]");
  for (const moves of ["66H45", "1", "666"]) {
    await player.play(moves);
    await check(page);
  }
  for (const [button, content] of Object.entries(DIALOGS)) {
    await page.keyboard.press("Escape");
    await page.press(`#${button}`, "Enter");
    await page.waitForSelector(content);
    if (button === "play")
      for (const way of await page.locator(".way summary").all()) await way.press("Enter");
    await check(page);
  }
  await page.click("#review-more summary");
  await check(page);
  await page.click("#review-map");
  await page.waitForSelector("#map-area");
  await check(page);
}

for (const [colorScheme, size] of [
  ["light", SIZES[0]],
  ["dark", SIZES[3]],
]) {
  test(`axe finds nothing in ${colorScheme}`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await checkEverywhere(page, player, expectNoViolations);
  });
}

test("text at 200% needs no sideways scroll at 320 px", async ({ page, player }) => {
  await page.setViewportSize(SIZES[0]);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await checkEverywhere(page, player, expectNoSidewaysScroll);
});

test("a screen reader hears one sentence a move", async ({ page, player }) => {
  await page.$eval("[role=status]", (status) => {
    window.heard = [];
    const listener = new MutationObserver(() => window.heard.push(status.textContent));
    listener.observe(status, { childList: true, subtree: true, characterData: true });
  });
  await player.withMotion();
  await player.play("41H");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Player 1 rolled a 4 and plays on, with a turn total of 4.",
    "Player 1 rolled a 1 and lost 4, so Player 2 is to play.",
    "Player 2 held and kept 0, so Player 1 is to play.",
  ]);
});

test("the bars have names and values", async ({ page, player }) => {
  await player.enter("#name--0", "Ada");
  await player.play("6HH4");
  const bar = (name) => page.getByRole("progressbar", { name });
  await expect(bar("Ada: score")).toHaveAttribute("aria-valuetext", "6 of 100");
  await expect(bar("Ada: turn total")).toHaveAttribute("aria-valuenow", "4");
});

test("in forced colours, Tab reaches every control and shows the focus", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.play("6");
  await expect(page.locator("#current--0")).toHaveCSS("background-color", "rgb(64, 224, 208)");
  await expect(page.locator("#player--0")).toHaveCSS("outline-style", "solid");
  for (const control of await page.locator("#game :is(button, input, select):visible").all()) {
    await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS("outline-style", "solid");
  }
});
