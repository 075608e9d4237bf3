// What jsdom can't see: colours, motion and geometry.

import { expectNoSidewaysScroll } from "../support/access";
import { expect, test } from "../support/browser";
import { countPips } from "../support/count-pips";
import { banking } from "../support/games";
import { openWay, SIZES } from "../support/player";

const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

for (const colorScheme of ["light", "dark"]) {
  test(`spec 4 and 10: blue, turquoise and green in ${colorScheme}`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveCSS("color-scheme", new RegExp(colorScheme));
    await player.enter("#target", 12);
    await player.play("4HH5");
    await expect(page.locator("#score--0")).toHaveCSS("background-color", "rgb(65, 105, 225)");
    await expect(page.locator("#current--0")).toHaveCSS("background-color", "rgb(64, 224, 208)");
    await player.play("6");
    await expect(page.locator("#score--0")).toHaveCSS("background-color", "rgb(25, 135, 84)");
  });
}

test("spec 4: the stripes move", async ({ page, player }) => {
  await player.withMotion();
  await player.play("6");
  const stripes = page.locator("#current--0");
  await expect(stripes).toHaveCSS("background-image", /linear-gradient/);
  const offset = () => stripes.evaluate((bar) => getComputedStyle(bar).backgroundPositionX);
  await expect.poll(offset).not.toBe(await offset());
});

test("spec 20: a screenshot of the die at rest shows one face, the one scored", async ({
  page,
  player,
}) => {
  await player.withMotion();
  for (const face of [2, 3, 4, 5, 6, 1]) {
    await player.play(String(face));
    expect(await page.evaluate(countPips, (await page.screenshot()).toString("base64"))).toBe(face);
    await expect(page.locator("#die")).toHaveAttribute("data-face", String(face));
  }
});

/** Rolls, and returns how the cube is turned at three moments of its tumble. */
function rollAndWatch(page) {
  return page.evaluate(() => {
    document.querySelector("#roll").click();
    const cube = document.querySelector("#cube");
    return cube.getAnimations().flatMap((tumble) =>
      [50, 150, 300].map((time) => {
        tumble.currentTime = time;
        return getComputedStyle(cube).transform;
      }),
    );
  });
}

test("the same face twice running tumbles both times", async ({ page, player }) => {
  await player.withMotion();
  await player.loadDice("44");
  for (let rolls = 0; rolls < 2; rolls++) {
    expect(new Set(await rollAndWatch(page)).size).toBe(3);
    await player.reaches("ready");
  }
});

test("held points are seen to fly to the bar, and leave nothing behind", async ({
  page,
  player,
}) => {
  await player.withMotion();
  await player.play("6");
  const flown = page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(([{ addedNodes }]) =>
          resolve(addedNodes[0]?.textContent),
        );
        observer.observe(document.body, { childList: true });
        document.querySelector("#hold").click();
      }),
  );
  expect(await flown).toBe("6");
  await expect(page.locator(".flying")).toHaveCount(0);
});

test("Roll is turquoise and Hold is royal blue, and each has its own icon", async ({
  page,
  player,
}) => {
  await player.play("6");
  await expect(page.locator("#roll")).toHaveCSS("background-color", "rgb(64, 224, 208)");
  await expect(page.locator("#hold")).toHaveCSS("background-color", "rgb(65, 105, 225)");
  const icons = await page.$$eval(".moves path", (paths) => paths.map((path) => path.outerHTML));
  expect(new Set(icons).size).toBe(2);
});

test("a desktop window doesn't scroll", async ({ page, player }) => {
  await player.reaches("ready");
  await page.setViewportSize({ width: 1366, height: 650 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
});

for (const size of [SIZES[0], SIZES[2]]) {
  test(`at ${size.width} px, a notice covers no control and moves none`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(size);
    await player.play("66H");
    await page.click("#new-game");
    const controls = () => boxes(page, "#game :is(button, input, select):not(.notice *)");
    const before = await controls();
    await page.evaluate(() => (location.hash = "#turn=1.x"));
    await page.waitForSelector(".notice");
    expect(await controls()).toEqual(before);
    const [notice] = await boxes(page, ".notice");
    expect(before.filter((control) => overlap(control, notice))).toEqual([]);
  });
}

test("with text at 200%, nothing in the tray or the header overlaps", async ({ page, player }) => {
  async function expectNoOverlap() {
    const parts = await boxes(
      page,
      "#title, #mode, .masthead-field, #headline, #resume, #suggestion, #tray:not([data-won]) :is(#turn-total, #remark), #result > *, #result-buttons > *",
    );
    expect(
      parts.filter((one, at) => parts.slice(at + 1).some((other) => overlap(one, other))),
    ).toEqual([]);
  }

  await page.setViewportSize(SIZES[1]);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expectNoOverlap();
  await player.play("6".repeat(17));
  await page.click("#new-game");
  await player.play("66H");
  await openWay(page, "today");
  await page.click("#daily");
  await page.waitForSelector("#mode:not(:empty)");
  await expectNoOverlap();
  await page.click("#resume");
  await player.play("6".repeat(17));
  await page.waitForSelector(".ranking");
  await expectNoOverlap();
  expect(await page.$eval(".ranking", (panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
});

test("all motion but Bootstrap's stripes is by transform and opacity", async ({ page, player }) => {
  await player.withMotion();
  await page.evaluate(() => {
    window.animated = new Set();
    const note = ({ effect }) =>
      effect
        .getKeyframes()
        .flatMap(Object.keys)
        .forEach((name) => window.animated.add(name));
    (function watch() {
      document
        .getAnimations()
        .filter(({ animationName }) => animationName !== "progress-bar-stripes")
        .forEach(note);
      requestAnimationFrame(watch);
    })();
  });
  await player.play("66H51");
  await expect(page.locator(".flying")).toHaveCount(0);
  const animated = await page.evaluate(() => [...window.animated]);
  expect(animated.filter((name) => !/offset|easing|composite/i.test(name)).sort()).toEqual([
    "opacity",
    "transform",
  ]);
});

test("reduced motion has no tumble and no confetti", async ({ page, player }) => {
  await player.enter("#target", 5);
  await player.loadDice("6");
  expect(await rollAndWatch(page)).toEqual([]);
  await expect(page.locator("#status")).toContainText("wins");
  await page.waitForTimeout(500);
  expect(await page.locator("body > canvas").count()).toBe(0);
});

for (const [name, target, moves] of [
  ["a turn total of 2", 100, "2"],
  ["2 and 2 out of 1000", 1000, "2HH2"],
  ["97 and 2", 100, `${banking(97)}H2`],
  ["2 and 96", 100, `2HH${"6".repeat(16)}`],
]) {
  test(`spec 6: at 320 px, ${name} fits inside its segments`, async ({ page, player }) => {
    await page.setViewportSize(SIZES[0]);
    await player.enter("#target", target);
    await player.play(moves);
    const [track] = await boxes(page, "#player--0 .progress-stacked");
    const labels = await page.$$eval("#player--0 .progress-bar:not(:empty)", (bars) =>
      bars.map((bar) => {
        const range = document.createRange();
        range.selectNodeContents(bar);
        return [range, bar].map((part) => part.getBoundingClientRect().toJSON());
      }),
    );
    expect(labels).toHaveLength(moves.includes("H") ? 2 : 1);
    for (const [text, segment] of labels) {
      expect(text.left).toBeGreaterThan(segment.left);
      expect(text.right).toBeLessThan(segment.right);
      expect(text.height).toBeGreaterThan(14);
      expect(segment.right).toBeLessThan(track.right - 5);
    }
  });
}

for (const size of SIZES) {
  test(`at ${size.width}x${size.height} all fits, and no button moves`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(size);
    const buttons = () => boxes(page, "#roll, #hold, .tools button");
    const atStart = await buttons();
    await player.enter("#name--0", "W".repeat(24));
    await player.enter("#name--1", "W".repeat(24));
    await player.play("2");
    await page.click("#new-game");
    for (const moves of ["66666666", "1", "6".repeat(17)]) {
      await player.play(moves);
      await player.enter("#target", moves === "1" ? "abc" : "1000");
      expect(await buttons()).toEqual(atStart);
      await expectNoSidewaysScroll(page);
      expect(await page.$eval("#tray", (tray) => tray.scrollHeight - tray.clientHeight)).toBe(0);
      for (const box of await boxes(page, "#roll, #hold, #die, .progress-stacked")) {
        expect(Math.min(box.top, box.left)).toBeGreaterThanOrEqual(0);
        expect(box.bottom).toBeLessThanOrEqual(size.height);
      }
    }
  });
}

test("unusual names show as typed, and the layout holds", async ({ page, player }) => {
  await page.setViewportSize(SIZES[0]);
  const layout = () => boxes(page, ".player, #roll");
  const atStart = await layout();
  for (const name of ["W".repeat(24), "👩‍👩‍👧‍👦", "ليلى", "<b>Al</b>"]) {
    await player.enter("#name--0", name);
    await expect(page.locator("#name--0")).toHaveValue(name);
    await expect(page.locator("#status")).toContainText(name);
    expect(await layout()).toEqual(atStart);
  }
});
