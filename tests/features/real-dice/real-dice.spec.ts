import { expectNoViolations } from "../../support/access";
import { expect, test } from "../../support/browser";
import { openWay } from "../../support/player";

async function useRealDice(page, ruleSet) {
  await openWay(page, "together");
  await page.selectOption("#rule-set", ruleSet);
  await page.check("#real-dice");
  await page.click("#sit-down");
  await page.waitForSelector("#face--1");
}

test("faces are tapped or typed in place of Roll, and Undo takes back even a win", async ({
  page,
  player,
}) => {
  await player.enter("#target", 15);
  await useRealDice(page, "pig");
  await expect(page.locator("#roll")).toBeHidden();
  await page.keyboard.press("r");
  await page.click("#face--4");
  await page.keyboard.type("44");
  await page.dblclick("#face--2");
  expect(await player.board()).toMatchObject({ moves: "4442", turnTotals: [14, 0] });
  await expectNoViolations(page);

  await page.click("#face--6");
  await expect(page.locator("#tally--0")).toHaveText("1");
  await page.click("#undo");
  await expect(page.locator("#tally--0")).toBeHidden();
  expect(await player.board()).toMatchObject({ phase: "ready", moves: "4442" });
  await player.reload();
  await page.click("#resume");
  await page.click("#undo");
  expect((await player.board()).moves).toBe("444");
});

test("with two dice two taps make a throw, half a throw can't be held, and the computer throws for itself", async ({
  page,
  player,
}) => {
  await page.selectOption("#kind--1", "easy");
  await useRealDice(page, "big-pig");
  await page.keyboard.type("335h");
  await expect(page.locator("#remark")).toHaveText("Now the second die.");
  await expect(page.locator("#die")).toHaveAttribute("data-face", "5");
  expect(await player.board()).toMatchObject({ moves: "33", toPlay: 0 });
  await page.click("#undo");
  await player.loadDice("65");
  await page.click("#hold");
  await expect
    .poll(() => player.board())
    .toMatchObject({ moves: "33H65H", scores: [12, 11], phase: "ready" });
});

test("the daily game has the page's own die, and no Undo", async ({ page, player }) => {
  await player.reaches("ready");
  await useRealDice(page, "two-dice");
  await openWay(page, "today");
  await page.click("#daily");
  await expect(page.locator("#roll")).toBeVisible();
  await expect(page.locator("#undo, #face--1, #die-2")).toHaveCount(0);
  await expect(page.locator("#title")).toHaveText("Pig");
});

test("on a phone on its side, the faces take no room from the players' rows", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await player.reaches("ready");
  await openWay(page, "together");
  await page.click("#add-player");
  await page.click("#sit-down");
  const before = await page.locator("#race").boundingBox();
  await useRealDice(page, "pig");
  const after = await page.locator("#race").boundingBox();
  expect(after.height).toBeGreaterThanOrEqual(before.height - 1);
});
