import { expectNoViolations } from "../../support/access";
import { expect, test } from "../../support/browser";
import { openWay } from "../../support/player";
import { stopClock } from "../../support/stopped-clock";

const namesOnBoard = (page) => page.$$eval("[id^=name--]", (all) => all.map(({ value }) => value));

test("a level starts a game against it, and Two people brings the friend back", async ({
  page,
  player,
}) => {
  await player.enter("#name--1", "Bo");
  await player.play("345");
  for (const kind of ["easy", "steady", "perfect"]) {
    await openWay(page, "computer");
    await page.click(`#play-${kind}`);
    await expect(page.locator("#kind--1")).toHaveValue(kind);
    await expect(page.locator(`#pig--1 [href="#pig-${kind}"]`)).toHaveCount(1);
  }
  await expect(page.locator("#name--1")).toHaveValue("Perfect Pig");
  await expect(page.locator("#resume")).toHaveText("Resume");
  await openWay(page, "together");
  await page.click("#play-human");
  await expect(page.locator("#name--1")).toHaveValue("Bo");
});

test("names are typed one after another, with Enter moving on", async ({ page, player }) => {
  await player.reaches("ready");
  await openWay(page, "together");
  await page.focus("#seat-name--0");
  await page.keyboard.type("Mia\nDad\n");
  await page.keyboard.type("\nGran\n");
  expect(await namesOnBoard(page)).toEqual(["Mia", "Dad", "Gran"]);
});

test("a name that is still being typed is kept when another player is added", async ({
  page,
  player,
}) => {
  await player.reaches("ready");
  await openWay(page, "together");
  await page.fill("#seat-name--1", "Dad");
  await page.click("#add-player");
  expect(await namesOnBoard(page)).toEqual(["Player 1", "Dad", "Player 3"]);
});

test("a latecomer is in from the next game, and this one goes on", async ({ page, player }) => {
  await player.enter("#target", 20);
  await player.play("66H");
  await openWay(page, "together");
  await page.click("#add-player");
  await expect(page.locator("#comings-and-goings")).toHaveText(
    "Player 3 is in from the next game.",
  );
  await page.click("#sit-down");
  await player.play("6666");
  expect((await player.board()).scores).toEqual([12, 20]);
  await page.click("#rematch");
  expect((await player.board()).scores).toEqual([0, 0, 0]);
});

test("on a small phone, three players and Carry on are in view together, and every row of six can be reached", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.play("345");
  await openWay(page, "together");
  await page.click("#add-player");
  await expectNoViolations(page);
  await page.focus("#seat-name--0");
  for (const control of ["#seat-name--0", "#sit-down"])
    await expect(page.locator(control)).toBeInViewport({ ratio: 0.99 });
  for (let added = 0; added < 3; added++) await page.click("#add-player");
  for (let seat = 0; seat < 6; seat++) await page.click(`#remove-player--${seat}`, { trial: true });
});

test("someone who is removed in mid-game is played for once the dialog closes, and can be taken back", async ({
  page,
  player,
}) => {
  await player.enter("#name--1", "Dad");
  await player.play("HH4");
  await openWay(page, "together");
  await page.click("#remove-player--1");
  await page.click("#take-back--1");
  await expect(page.locator("#seat-name--1")).toHaveValue("Dad");
  await page.click("#remove-player--1");
  await page.keyboard.press("Escape");
  await player.loadDice("1");
  await page.click("#hold");
  await expect.poll(async () => (await player.board()).moves).toBe("HH4H1");
});

test("Take back keeps the focus while the stand-in waits for the dialog", async ({
  page,
  player,
}) => {
  await player.play("HH4");
  await openWay(page, "together");
  await page.evaluate(stopClock);
  await page.click("#remove-player--0");
  await page.focus("#take-back--0");
  await page.evaluate(() => window.passTime(2000));
  await expect(page.locator("#take-back--0")).toBeFocused();
});

test("one tap brings back a table of five, after Easy and a reload", async ({ page, player }) => {
  await openWay(page, "together");
  for (const name of ["Cy", "Di", "Ed"]) {
    await page.click("#add-player");
    await page.keyboard.type(`${name}\n`);
  }
  await page.click("#way-computer summary");
  await page.click("#play-easy");
  await player.reload();
  await openWay(page, "together");
  await page.click("text=Back to all 5 players");
  expect(await namesOnBoard(page)).toEqual(["Player 1", "Player 2", "Cy", "Di", "Ed"]);
});

test("it opens on four choices and two quiet links, each time", async ({ page, player }) => {
  await player.reaches("ready");
  await openWay(page, "together");
  await page.keyboard.press("Escape");
  await page.click("#play");
  await expect(
    page.locator("#play-dialog .dialog-body :is(summary, a, button, input, select):visible"),
  ).toHaveText([/Today/, /The computer/, /Together/, /A friend/, "Practise", "For a class"]);
});
