import { pastGames } from "../support/archive";
import { expect, test } from "../support/browser";
import { stopClock } from "../support/stopped-clock";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A finger's two taps on one spot, with the same time between them however busy the machine is. */
async function doubleTap(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: start + 0.06 * index,
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test("the newest turn stays in view when the phone is turned", async ({ page, player }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await player.play("4444H".repeat(8));
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.locator("#history--0 li").last()).toBeInViewport({ ratio: 0.99 });
});

test("a long name is whole where there is room", async ({ page, player }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.enter("#name--0", "Grandpa Christopher");
  await player.play("4HH");
  const overflows = await page.$$eval("#name--0, #headline bdi, #remark", (all) =>
    all.map((part) => part.scrollWidth - part.clientWidth),
  );
  expect(overflows).toEqual([0, 0, 0]);
});

test.describe("by touch", () => {
  test.use(PHONE);

  for (const control of ["#roll", "#die"]) {
    test(`with motion off, a double tap on ${control} is one roll`, async ({ page, player }) => {
      await player.loadDice("45");
      await page.evaluate(stopClock);
      await doubleTap(page, control);
      expect(await player.board()).toMatchObject({ moves: "4", phase: "ready" });
    });
  }

  test("a double tap on Resume swaps once, and on Rematch starts once and rolls nothing", async ({
    page,
    player,
  }) => {
    await player.enter("#target", 20);
    await player.play("66H");
    await page.tap("#new-game");
    await player.play("2H");
    await doubleTap(page, "#resume");
    expect((await player.board()).moves).toBe("66H");
    await player.play("6666");
    await page.waitForSelector("#rematch");
    await doubleTap(page, "#rematch");
    expect(await player.board()).toMatchObject({ moves: "", toPlay: 1 });
  });
});

test("a double click on Rules or on Resume acts once", async ({ page, player }) => {
  await page.click("#rules");
  await page.click("text=Close");
  await page.dblclick("#rules");
  await expect(page.locator("#rules-dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await player.play("66H");
  await page.click("#new-game");
  await player.play("2H");
  await page.dblclick("#resume");
  expect((await player.board()).moves).toBe("66H");
});

test("New Game puts a refused target right", async ({ page, player }) => {
  await player.enter("#target", 0);
  await page.click("#new-game");
  await expect(page.locator("#target")).toHaveValue("100");
  await expect(page.locator("#target")).not.toHaveAttribute("aria-invalid");
});

test("R rolls after the Person list was opened and left as it was", async ({ page, player }) => {
  await player.loadDice("4");
  await page.click("#kind--0");
  await page.keyboard.press("Escape");
  await page.keyboard.press("r");
  expect((await player.board()).moves).toBe("4");
});

test("the light theme stays light in a browser that darkens every page", async ({
  page,
  player,
}) => {
  await player.play("5");
  const session = await page.context().newCDPSession(page);
  const before = await page.locator("#felt").screenshot();
  await page.emulateMedia({ colorScheme: "dark" });
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.evaluate(() => (document.documentElement.dataset.theme = "light"));
  expect((await page.locator("#felt").screenshot()).equals(before)).toBe(true);
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
});

test("on paper, pips and bars keep their colours, and a review is whole", async ({
  page,
  player,
}) => {
  await player.play(pastGames(1)[0].game.moves);
  await page.click("#review");
  await page.waitForSelector("#verdict");
  await page.emulateMedia({ media: "print" });
  for (const part of [".cube .face-5", "#score--0", ".small-die >> nth=0"])
    await expect(page.locator(part)).toHaveCSS("print-color-adjust", "exact");
  const cut = await page.$$eval("#review-dialog, #review-dialog > *", (parts) =>
    parts.map((part) => part.scrollHeight - part.clientHeight),
  );
  expect(Math.max(...cut)).toBe(0);
});

test("in forced colours, the names on the tray are drawn after a 1", async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.play("45");
  await page.evaluate(stopClock);
  await player.loadDice("1");
  await page.click("#roll");
  for (const [seat, part] of ["#headline", "#next"].entries()) {
    const pictureWith = async (name) => {
      await player.enter(`#name--${seat}`, name);
      return page.locator(part).screenshot();
    };
    // The two names are of one width, so only their letters can make the pictures differ.
    expect((await pictureWith("1881")).equals(await pictureWith("8118")), part).toBe(false);
  }
});
