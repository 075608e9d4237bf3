import { readFileSync } from "node:fs";
import { expectNoViolations } from "../../support/access";
import { Player } from "../../support/player";
import { shortenPauses } from "../../support/short-pauses";
import { stopClock } from "../../support/stopped-clock";
import { expect, test } from "../../support/browser";

/** The sender has played 346H and H, and the receiver 251. */
const LINK = readFileSync("tests/fixtures/turn-v1.txt", "utf8").trim();
const PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

test.use({ viewport: PHONE.viewport });

async function startByLink(page) {
  await page.click("#play");
  await page.click("#play-by-link");
  await expect(page.locator("#mode")).toHaveText("By link");
}

/** Plain http can neither share nor copy, so the link comes in a field. */
async function takeLink(page) {
  await page.click("#send-turn");
  return page.inputValue("#turn-link");
}

async function reviewOn(page) {
  await page.click("#review");
  await page.waitForSelector("#verdict");
  const review = await page.textContent("#review-content");
  await page.keyboard.press("Escape");
  return review;
}

test("two profiles play to 100, one of them afresh for every link, and then a rematch", async ({
  page,
  site,
  browser,
}) => {
  let friend;
  async function openAfresh(link) {
    await friend?.page.close();
    friend = new Player(await browser.newPage(PHONE));
    await friend.page.addInitScript(shortenPauses);
    await friend.prepare();
    await friend.page.goto(link);
    await friend.page.waitForSelector("#mode:not(:empty)");
  }

  const ann = await new Player(page).open(site.plainUrl);
  await ann.enter("#name--0", "<b>Ann</b>");
  await startByLink(page);
  for (const [ours, theirs] of [
    ["666666H", "55H"],
    ["341", "H"],
    ["666666H", "621"],
  ]) {
    await ann.play(ours);
    await openAfresh(await takeLink(page));
    await expect(friend.page.locator(".introduction")).toContainText("Play <b>Ann</b> to 100");
    await friend.enter("#name--1", "Bo");
    await friend.play(theirs);
    await page.goto(await takeLink(friend.page));
  }
  await ann.play("66666");
  const result = await takeLink(page);
  await openAfresh(result);
  await friend.reaches("over");
  await expect(friend.page.locator("#send-turn")).toBeHidden();
  expect(await reviewOn(friend.page)).toBe(await reviewOn(page));
  for (const side of [page, friend.page]) {
    await side.goto(result);
    await side.waitForFunction(() => !location.hash);
    await side.click("#games");
    await expect(side.locator("#game-list li")).toHaveText([/<b>Ann<\/b> beat Bo 100–10/]);
    await expect(side.locator("#unfinished li")).toHaveCount(0);
    await side.keyboard.press("Escape");
  }

  await friend.page.click("#rematch");
  await page.goto(await takeLink(friend.page));
  await ann.play("2H");
  await ann.reaches("waiting");
  expect(await ann.board()).toMatchObject({ moves: "2H", scores: [2, 0] });
  await friend.page.close();
});

test("a link plays the turn back until a tap, and sets the visitor's game aside, offline too", async ({
  page,
}) => {
  const player = await new Player(page).openOffline();
  await page.check("#coach");
  await player.play("66H5");
  await page.evaluate(stopClock);
  await page.evaluate((link) => (location.hash = link), `${LINK}).`);
  await expect.poll(() => player.board()).toMatchObject({ moves: "346H251", phase: "handover" });
  await page.click("#headline");
  await page.evaluate(() => window.passTime(900));
  expect(await player.board()).toMatchObject({ moves: "346H251H", phase: "ready", toPlay: 1 });
  await expect(page.locator("#resume")).toHaveText("Resume 12–0");
  await expect(page.locator("#name--0")).not.toBeEditable();
  await expect(page.locator("#coach:visible, #advice:visible, [id^=kind--]:enabled")).toHaveCount(
    0,
  );
});

test("a link gives no second throw, and the other side can't be played", async ({ page, site }) => {
  const player = await new Player(page).open(site.url + LINK);
  await page.waitForSelector(".introduction:not(:empty)");
  await player.reaches("ready");
  await expectNoViolations(page);
  await player.play("41");
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.click("#send-turn");
  const message = await page.evaluate(() => window.shared);
  await expect(page.locator("#send-turn")).toHaveText("Send it again");
  expect(message).toMatch(/^Pig: Zoë 🐷 13, Al 0\. Your turn: http\S+$/u);
  await expectNoViolations(page);

  for (const [link, line] of [
    [site.url + LINK, "older than"],
    [message.split(" ").at(-1), "still waiting"],
  ]) {
    await player.reload();
    await page.goto(link);
    await expect(page.locator(".notice")).toContainText(line);
    for (const key of "rh") await page.keyboard.press(key);
    expect(await player.board()).toMatchObject({ phase: "waiting", moves: "346H251H41" });
  }

  await startByLink(page);
  await player.play("3");
  await page.click("#games");
  await expect(page.locator("#unfinished li")).toHaveText([/Your turn/, /Waiting for Zoë/]);
});

test("a win whose sending was called off can be sent after a reload, by the clipboard", async ({
  page,
  player,
}) => {
  await player.enter("#target", 5);
  await startByLink(page);
  await player.play("6");
  await page.evaluate(
    () => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))),
  );
  await page.click("#send-turn");
  await player.reload();
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await page.click("text=Show the game");
  await page.click("#send-turn");
  await expect(page.locator(".notice")).toContainText("Copied");
  expect(await page.evaluate(() => window.copied)).toMatch(/I won!.*#turn=/);
});
