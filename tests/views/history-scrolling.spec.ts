import { expect, test } from "../support/browser";

for (const viewport of [
  { width: 1366, height: 650 },
  { width: 700, height: 400 },
]) {
  test(`at ${viewport.width} px, a wheel shows every turn, and a mark says that there are more`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(viewport);
    await player.play("23451".repeat(30));
    const frame = page.locator("#player--0 .history");
    await expect(frame).toHaveAttribute("data-more");
    await frame.hover();

    const seen = new Set();
    for (let notch = 0; notch < 40 && seen.size < 15; notch++) {
      for (const turn of await frame.evaluate(turnsInView)) seen.add(turn);
      await page.mouse.wheel(0, -120);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    expect(seen.size).toBe(15);
    await page.mouse.wheel(0, -120);
    await expect(frame).not.toHaveAttribute("data-more");
  });
}

/** Runs in the page: the numbers of the turns that are wholly in view. */
function turnsInView(frame) {
  const box = frame.getBoundingClientRect();
  return [...frame.querySelectorAll("li")].flatMap((turn, index) => {
    const { top, bottom, left, right } = turn.getBoundingClientRect();
    const isInside =
      top > box.top - 1 && bottom < box.bottom + 1 && left > box.left - 1 && right < box.right + 1;
    return isInside ? index : [];
  });
}
