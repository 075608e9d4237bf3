import { expect, test } from "./support/browser";
import { Player } from "./support/player";

const WHOLE_GAME = "66666H251H566661666666H4H666666";

async function expectWin(page, player) {
  expect(await player.board()).toMatchObject({
    phase: "over",
    scores: [100, 4],
    moves: WHOLE_GAME,
  });
  await expect(page.locator("#score--0")).toHaveText("100 🎉");
  await expect(page.locator("#roll")).toBeDisabled();
}

test("spec 22: a whole game by mouse, with the tumble, ends in confetti", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.play(WHOLE_GAME, (button) => page.click(`#${button}`));
  await expect(page.locator("body > canvas")).toBeVisible();
  await expectWin(page, player);
  await page.click("#new-game");
  expect(await page.locator("body > canvas").count()).toBe(0);
});

test("a whole game by keys", async ({ page, player }) => {
  await player.play(WHOLE_GAME, (button) => page.keyboard.press(button[0]));
  await expectWin(page, player);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a whole game by touch", async ({ page, player }) => {
    await player.play(WHOLE_GAME, (button) => page.tap(`#${button}`));
    await expectWin(page, player);
  });

  test("a double tap is one roll, or one hold", async ({ page, player }) => {
    await player.withMotion();
    await player.loadDice("45");
    // A stopped clock keeps the two taps together, however busy the machine is.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    for (const button of ["#roll", "#roll", "#hold", "#hold"])
      await page.tap(button, { force: true });
    expect(await player.board()).toMatchObject({ moves: "4H", toPlay: 1 });
  });
});

test("a double click is one roll, without motion too", async ({ page, player }) => {
  await player.loadDice("45");
  await page.dblclick("#roll");
  expect((await player.board()).moves).toBe("4");
});

test("typing Rohan changes the name and plays nothing", async ({ page, player }) => {
  await player.play("4");
  await page.click("#name--0");
  await page.keyboard.type("Rohan\n");
  await expect(page.locator("#status")).toContainText("Rohan rolled a 4");
  expect((await player.board()).moves).toBe("4");
});

test("Escape calls off an edit", async ({ page, player }) => {
  await player.enter("#target", "abc");
  await expect(page.locator("#target-note")).toContainText("1 to 1000");
  await page.keyboard.press("Escape");
  await expect(page.locator("#target")).toHaveValue("100");
});

for (const key of ["r", "Enter"]) {
  test(`keeping ${key} pressed is one roll`, async ({ page, player }) => {
    await player.loadDice("456");
    await page.focus("#roll");
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    expect((await player.board()).moves).toBe("4");
  });
}

test("the policy allows the page no other host", async ({ page, player }) => {
  await player.reaches("ready");
  const policy = await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content");
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/http|\*|unsafe/);
});

test("Roll and Rules need no script but those that the page names", async ({ page, site }) => {
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  const player = await new Player(page).open(site.plainUrl);
  await player.play("4");
  await page.click("#rules");
  await page.waitForSelector("#goal");
  const html = await (await page.request.get(site.url)).text();
  expect(scripts.filter((url) => !html.includes(url.split("/").at(-1)))).toEqual([]);
  await expect(page.locator("#tools button")).toHaveCount(5);
});
