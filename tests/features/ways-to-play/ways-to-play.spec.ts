import { expectNoViolations } from "../../support/access";
import { expect, test } from "../../support/browser";

const namesOnBoard = (page) => page.$$eval("[id^=name--]", (all) => all.map(({ value }) => value));

test("a level starts a game against it, and Two people brings the friend back", async ({
  page,
  player,
}) => {
  await player.enter("#name--1", "Bo");
  await player.play("345");
  for (const kind of ["easy", "steady", "perfect"]) {
    await page.click("#play");
    await page.click(`#play-${kind}`);
    await expect(page.locator("#kind--1")).toHaveValue(kind);
    await expect(page.locator(`#pig--1 [href="#pig-${kind}"]`)).toHaveCount(1);
  }
  await expect(page.locator("#name--1")).toHaveValue("Perfect Pig");
  await expect(page.locator("#resume")).toHaveText("Resume 12 so far");
  await page.click("#play");
  await page.click("#play-human");
  await expect(page.locator("#name--1")).toHaveValue("Bo");
});

test("names are typed one after another, with Enter moving on", async ({ page, player }) => {
  await player.play("45");
  await page.click("#play");
  await page.focus("#seat-name--0");
  await page.keyboard.type("Mia\nDad\n");
  expect((await player.board()).moves).toBe("45");
  await page.keyboard.type("\nGran\n");
  expect(await namesOnBoard(page)).toEqual(["Mia", "Dad", "Gran"]);
});

test("a name that is still being typed is kept when another player is added", async ({
  page,
  player,
}) => {
  await player.reaches("ready");
  await page.click("#play");
  await page.fill("#seat-name--1", "Dad");
  await page.click("#add-player");
  expect(await namesOnBoard(page)).toEqual(["Player 1", "Dad", "Player 3"]);
});

test("a latecomer is in from the next game, and this one is a press away", async ({
  page,
  player,
}) => {
  await player.enter("#target", 20);
  await player.play("66H");
  await page.click("#play");
  await page.click("#add-player");
  await page.click("#back-to-game");
  await player.play("6666");
  expect((await player.board()).scores).toEqual([12, 20]);
  await page.click("#rematch");
  expect((await player.board()).scores).toEqual([0, 0, 0]);
});

test("on a small phone, three players fit with no scrolling, and every row of six can be reached", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.play("345");
  await page.click("#play");
  await page.click("#add-player");
  await expectNoViolations(page);
  const overflow = await page.$eval(
    ".dialog-body",
    (body) => body.scrollHeight - body.clientHeight,
  );
  expect(overflow).toBe(0);
  for (let added = 0; added < 3; added++) await page.click("#add-player");
  for (let seat = 0; seat < 6; seat++) await page.click(`#remove-player--${seat}`, { trial: true });
});
