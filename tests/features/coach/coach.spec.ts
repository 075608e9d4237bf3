import { expect, test } from "../../support/browser";
import { banking } from "../../support/games";
import { SIZES } from "../../support/player";
import { stopClock } from "../../support/stopped-clock";

async function expectChances(page, ...chances) {
  await expect(page.locator("[id^=chance--]")).toHaveText(chances);
}

test("the coach is off at first, and then gives chances and advice", async ({ page, player }) => {
  await expect(page.locator("#chance--0")).toBeHidden();
  await page.check("#coach");
  await expectChances(page, "53.1%", "46.9%");
  await expect(page.locator("[data-advice=roll]")).toHaveText(
    "Roll: 53.1% to win, or 46.9% if you hold",
  );
  await player.play(`${banking(41)}${banking(49)}6664`);
  await expect(page.locator("[data-advice=hold]")).toHaveText(
    "Hold: 60.2% to win, or 60.1% if you roll",
  );
  // Otherwise Perfect might finish its turn before the check.
  await page.evaluate(stopClock);
  await page.selectOption("#kind--0", "perfect");
  await expect(page.locator("#advice")).not.toHaveAttribute("data-advice");
});

for (const size of SIZES) {
  test(`at ${size.width}x${size.height} the coach moves no button and covers nothing`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(size);
    const box = (selector) => page.locator(selector).boundingBox();
    const roll = await box("#roll");
    await player.play("2");
    await page.click("#new-game");
    await page.check("#coach");
    await page.waitForSelector("[data-advice]");
    for (const seat of [0, 1]) await player.enter(`#name--${seat}`, "W".repeat(24));
    await player.play("661");
    expect(await box("#roll")).toEqual(roll);
    for (const part of ["#roll", "#hold", "#die", "#advice"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    const [die, coach] = [await box("#die"), await box(".coach")];
    expect(coach.y > die.y + die.height || coach.x > die.x + die.width).toBe(true);
  });
}

test("set to speak after the move, the coach names who made a mistake", async ({
  page,
  player,
}) => {
  await page.check("#coach");
  await page.click("#settings");
  await page.check("#coachWaits");
  await page.keyboard.press("Escape");
  await player.play("5");
  await expect(page.locator("#advice")).toHaveText("Player 1: that roll was the best choice.");
  await expect(page.locator("[data-advice], #map:visible")).toHaveCount(0);
  await player.play("H");
  await expect(page.locator("#advice")).toHaveText("Player 1: that hold at 5 cost 4.0%. Blunder.");
  await page.uncheck("#coach");
  await expect(page.locator("#advice")).toBeHidden();
});
