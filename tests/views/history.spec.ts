import { expectNoSidewaysScroll } from "../support/access";
import { expect, test } from "../support/browser";

/** Fifteen turns each, of every length. */
const THIRTY_TURNS =
  "45H 1 2351 66H 1 234H 52H 41 1 1 22H 3451 2322322322322321 4H 1 61 33H 1 251 55H 1 1 6H 421 1 23H 1 1 54H 31".split(
    " ",
  );

/** Runs in the page: for each turn, whether all of it is in view, none of it, or only a slice. */
function howTurnsShow(list) {
  const frame = list.parentElement.getBoundingClientRect();
  return [...list.children]
    .map((turn) => {
      const { top, bottom, left, right } = turn.getBoundingClientRect();
      const across = Math.min(right, frame.right) - Math.max(left, frame.left);
      const down = Math.min(bottom, frame.bottom) - Math.max(top, frame.top);
      if (across < 1 || down < 1) return "-";
      const isOnTop = turn.contains(document.elementFromPoint(left + 4, (top + bottom) / 2));
      return isOnTop && across > right - left - 1 && down > bottom - top - 1 ? "W" : "sliced";
    })
    .join("");
}

for (const [width, height, hasRows] of [
  [320, 568, false],
  [390, 664, false],
  [390, 844, false],
  [1366, 650, true],
]) {
  test(`at ${width}x${height} only whole turns show, the newest always, and one tap opens them all`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    await player.play(THIRTY_TURNS[0]);
    for (const turn of THIRTY_TURNS.slice(1)) {
      await player.play(turn);
      for (const list of ["#history--0", "#history--1"])
        await expect.poll(() => page.$eval(list, howTurnsShow)).toMatch(/^-*W+$/);
    }
    await expect(page.locator("#history--0 .turn-score").last()).toBeVisible({ visible: hasRows });
    expect(await page.$eval("#history--0", howTurnsShow)).toMatch(/WWW/);
    await expect(page.locator("#race")).not.toContainText("lost 0");

    await page.click("#history--1 li:last-child");
    const scores = (await player.board()).scores.map(String);
    await expect(page.locator("#score-sheet li")).toHaveCount(30);
    await expect(page.locator("#score-sheet li:last-child .turn-score")).toHaveText(scores);
    await expectNoSidewaysScroll(page);
  });
}

test("after a long game, a new one says that there are no turns yet", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.play(THIRTY_TURNS.join(""));
  await page.click("#new-game");
  await expect(page.locator("#history--0")).toBeInViewport({ ratio: 0.99 });
});
