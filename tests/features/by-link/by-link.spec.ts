import { readFileSync } from "node:fs";
import { formatTurn, parseTurn } from "../../../src/storage/links/turn-link";
import { expectNoViolations } from "../../support/access";
import { expect, test } from "../../support/browser";
import { playMoves } from "../../support/games";
import { openWay, Player } from "../../support/player";
import { shortenPauses } from "../../support/short-pauses";
import { stopClock } from "../../support/stopped-clock";

/** The sender has played 346H and H, and the receiver 251. */
const LINK = readFileSync("tests/fixtures/turn-v1.txt", "utf8").trim();
const PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

test.use({ viewport: PHONE.viewport });

async function startByLink(page) {
  await openWay(page, "friend");
  await page.click("#play-by-link");
  await expect(page.locator("#mode")).toHaveText("By link");
}

/** Plain http can neither share nor copy, so the link comes in a field. */
async function takeLink(page) {
  await page.click("#send-turn");
  return page.inputValue("#turn-link");
}

async function paste(player, text) {
  await openWay(player.page, "friend");
  await player.enter("#paste-link", text);
}

/** The fixture's game, after more moves. */
function linkAfter(moves) {
  const { value: match } = parseTurn(LINK);
  return formatTurn({ ...match, game: playMoves(match.game.moves + moves) });
}

async function reviewOn(page) {
  await page.click("#review");
  await page.waitForSelector("#verdict");
  const review = await page.locator("#verdict, #accuracies, #review-more").allTextContents();
  await page.keyboard.press("Escape");
  return review;
}

test("two friends play a game and a rematch, one of them in a new profile at every turn", async ({
  page,
  site,
  browser,
}) => {
  let friend;
  async function openAfresh(link, { isPasted } = {}) {
    await friend?.page.close();
    friend = new Player(await browser.newPage(PHONE));
    await friend.page.addInitScript(shortenPauses);
    await friend.prepare();
    await friend.page.goto(isPasted ? site.plainUrl : link);
    if (isPasted)
      await paste(friend, `Your turn: ${link.replace("#", "%23").replace(/.{50}/g, "$& ")} 😀`);
    await friend.page.waitForSelector("#mode:not(:empty)");
  }

  const ann = await new Player(page).open(site.plainUrl);
  await startByLink(page);
  await ann.enter("#own-name", "<b>Ann</b>");
  for (const [ours, theirs] of [
    ["666666H", "55H"],
    ["341", "H"],
    ["666666H", "621"],
  ]) {
    await ann.play(ours);
    await openAfresh(await takeLink(page), { isPasted: ours === "341" });
    await expect(friend.page.locator(".introduction")).toContainText("Against <b>Ann</b>");
    if (theirs === "55H") await friend.enter("#own-name", "Bo");
    await friend.play(theirs);
    await page.goto(await takeLink(friend.page));
  }
  await ann.play("66666");
  const review = await reviewOn(page);
  await page.click("#rematch");
  await openAfresh(await takeLink(page));
  await friend.reaches("over");
  await expect(friend.page.locator("#send-turn")).toBeHidden();
  expect(await reviewOn(friend.page)).toEqual(review);

  await friend.page.click("#rematch");
  await friend.enter("#target", 10);
  await friend.play("4H");
  await page.goto(await takeLink(friend.page));
  await ann.play("1");
  await openAfresh(await takeLink(page));
  await friend.play("6");
  await page.goto(await takeLink(friend.page));
  await ann.reaches("over");
  await page.click("#games");
  await expect(page.locator("#game-list li")).toHaveText([
    /Bo beat <b>Ann<\/b> 10–0/,
    /<b>Ann<\/b> beat Bo 100–10/,
  ]);
  await expect(page.locator("#unfinished li")).toHaveCount(0);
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
  expect(message).toMatch(/^Pig: Zoë 🐷 13, Al 0\. Your turn, Zoë 🐷: http\S+$/u);
  await expectNoViolations(page);

  await expect(page).toHaveURL(message.split(" ").at(-1));
  for (const reopen of [() => page.reload(), () => page.goto(site.url + LINK)]) {
    await reopen();
    await expect(page.locator(".introduction")).toHaveText("Sent. Waiting for Zoë 🐷.");
    for (const key of "rh") await page.keyboard.press(key);
    expect(await player.board()).toMatchObject({ phase: "waiting", moves: "346H251H41" });
  }
  await page.focus("#target");
  await expect(page.locator("#target-note")).toContainText("after the first move");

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

test("someone who opens their own link says so with one press, and then gets the reply", async ({
  page,
  player,
  site,
}) => {
  await page.goto(site.url + LINK);
  await page.click("#other-seat");
  await player.reaches("waiting");
  await expect(page.locator("#name--0")).toBeEditable();
  await page.goto(site.url + linkAfter("1"));
  await player.play("2");
  await expect(page.locator("#other-seat")).toBeHidden();
  await page.goto(site.url + LINK);
  await expect(page.locator(".notice")).toContainText("older than");
});

for (const [button, moves] of [
  ["#take-theirs", "66H1"],
  ["#keep-mine", "5"],
]) {
  test(`where a link parts from the game here, ${button} goes on and keeps the other`, async ({
    page,
    player,
    site,
  }) => {
    await page.goto(site.url + LINK);
    await page.waitForSelector("#other-seat");
    await player.play("5");
    await page.goto(site.url + linkAfter("66H1"));
    await expect(page.locator(".versions .scores")).toHaveText(["13–12", "13–0"]);
    await expectNoViolations(page);
    await page.click(button);
    await expect
      .poll(() => player.board())
      .toMatchObject({ phase: "ready", moves: `346H251H${moves}` });
    await page.click("#games");
    await expect(page.locator("#unfinished li")).toHaveText([/By link/, /Other version/]);
  });
}

test("Ways to play lists a game that waits for the player, and leads to it", async ({
  page,
  player,
  site,
}) => {
  await page.goto(site.url + LINK);
  await page.waitForSelector("#other-seat");
  await page.click("#new-game");
  await player.reload();
  await openWay(page, "friend");
  await expect(page.locator("#friend-status")).toHaveText("1 game waits for you");
  await page.click("text=Your turn · Zoë 🐷");
  await expect.poll(() => player.board()).toMatchObject({ phase: "ready", moves: "346H251H" });
});

test("the paste field explains bad text and keeps it, and opens another site's link here", async ({
  page,
  player,
  site,
}) => {
  await paste(player, LINK.slice(0, 50));
  await expect(page.locator("#paste-fault")).toContainText("cut short");
  await expect(page.locator("#paste-link")).toHaveValue(LINK.slice(0, 50));
  await expectNoViolations(page);
  await player.enter("#paste-link", `https://example.org/pig/${LINK}`);
  await expect(page.locator("#mode")).toHaveText("By link");
  expect(page.url().split("#")[0]).toBe(site.url);
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("a double press opens one share sheet, and a cancelled one leaves Copy", async ({
  page,
  player,
}) => {
  await startByLink(page);
  await player.play("1");
  await page.evaluate(() => {
    window.sheets = [];
    navigator.share = () => new Promise((_, cancel) => window.sheets.push(cancel));
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  for (let press = 0; press < 2; press++) await page.dispatchEvent("#send-turn", "click");
  expect(await page.evaluate(() => [window.sheets.length, window.copied])).toEqual([1, undefined]);
  await page.evaluate(() => window.sheets[0](new DOMException("", "AbortError")));
  await expect(page.locator("#send-turn")).toHaveText("Send your turn");
  await page.click(".notice >> text=Copy");
  await expect(page.locator("#send-turn")).toHaveText("Send it again");
  expect(await page.evaluate(() => window.copied)).toContain("#turn=");
});

test("of the thousands of turns that a link can bring, only the latest are drawn", async ({
  page,
  player,
  site,
}) => {
  await page.goto(site.url + linkAfter("H".repeat(19_990)));
  await page.waitForSelector("#other-seat");
  await player.play("2");
  await expect(page.locator("#history--0 li")).toHaveCount(1000);
});

test("whoever starts a game is still in it after sending and a reload", async ({
  page,
  player,
}) => {
  await startByLink(page);
  await player.play("4H");
  await player.share("#send-turn");
  await expect(page.locator("#send-turn")).toHaveText("Send it again");
  await page.reload();
  await expect(page.locator(".introduction")).toHaveText("Sent. Waiting for your friend.");
  await page.click("#new-game");
  expect(page.url()).not.toContain("#");
});

test("Games says that a turn has not been sent", async ({ page, player }) => {
  await startByLink(page);
  await player.play("4H");
  await player.reload();
  await page.click("#games");
  await expect(page.locator("#unfinished li")).toHaveText([/Not sent yet/]);
});

test("an invitation on the family's phone says whose turn it is, and asks for a name", async ({
  page,
  player,
  site,
}) => {
  await player.enter("#name--0", "Mum");
  await page.goto(
    site.url +
      formatTurn({ id: "a", players: [{ name: "Ann" }, { name: "" }], game: playMoves("4H") }),
  );
  await expect(page.locator("#headline")).toHaveText("Your turn");
  await expect(page.locator("#own-name")).toBeVisible();
  await expect(page.locator("#name--1")).toHaveValue("Player 2");
  await expect(page.locator("#other-seat")).toHaveText("I sent this link");
});

test("with storage blocked, a turn that was sent outlasts a reload, and nothing claims that it has gone", async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => window.blocked() }),
  );
  const player = await new Player(page).open(site.plainUrl + LINK);
  await player.reaches("ready");
  const before = await player.board();
  await player.play("45H");
  const link = await takeLink(page);
  await expect(page.locator(".introduction")).toContainText("Now paste the link into a message");
  expect(page.url()).toBe(link);
  await page.reload();
  await player.reaches("waiting");
  expect((await player.board()).moves).toBe(`${before.moves}45H`);
});

test("a game that is won and then deleted stays away after a reload", async ({ page, site }) => {
  const player = await new Player(page).open(site.url + LINK);
  await player.reaches("ready");
  await player.play("6".repeat(17));
  for (const id of ["games", "delete", "delete-yes"]) await page.click(`#${id}`);
  await page.waitForSelector("text=Deleted 1 game");
  await page.keyboard.press("Escape");
  await player.reload();
  await page.click("#games");
  await expect(page.locator("#game-count")).toHaveText("0");
  await expect(page.locator("#unfinished li")).toHaveCount(0);
});

test("a pasted message opens its whole link, though a shortened one follows it", async ({
  page,
  player,
  site,
}) => {
  await paste(player, `${site.url}${LINK} ${site.url}${LINK.slice(0, 30)}…`);
  await expect(page.locator("#mode")).toHaveText("By link");
});

test("skipping the playback of a winning turn goes straight to the result", async ({
  page,
  player,
  site,
}) => {
  await player.withMotion();
  await page.evaluate(stopClock);
  await page.goto(site.url + linkAfter(`H${"6".repeat(15)}`));
  await page.waitForSelector("#mode:not(:empty)");
  await page.click("#headline");
  expect((await player.board()).phase).toBe("over");
});
