import { readFileSync } from "node:fs";
import { formatChallenge, parseChallenge } from "../../../src/storage/links/challenge-link";
import { expectNoViolations } from "../../support/access";
import { expect, test } from "../../support/browser";
import { challengeLink, playToEnd } from "../../support/daily";
import { setDate } from "../../support/date";
import { openWay, Player } from "../../support/player";
import { shortenPauses } from "../../support/short-pauses";

const DICE = JSON.parse(readFileSync("tests/fixtures/daily-dice.json", "utf8"));
const noonOn = (date) => new Date(`${date}T12:00:00Z`);

test.use({ viewport: { width: 390, height: 844 }, timezoneId: "UTC" });

async function startDaily(page, tag = "Daily") {
  await openWay(page, "today");
  await page.click("#daily");
  await expect(page.locator("#mode")).toContainText(tag);
}

const turnsOf = (page, seat) =>
  page.$$eval(`#history--${seat} li`, (turns) =>
    turns.map((turn) =>
      [...turn.querySelectorAll("[data-face]")].map((die) => die.dataset.face).join(""),
    ),
  );

test("two profiles meet the same dice, one challenges the other, and there is no second try", async ({
  page,
  site,
  browser,
}) => {
  await setDate(page, noonOn("2026-12-25"));
  const player = await new Player(page).open(site.plainUrl);
  await player.enter("#name--0", "Mum");
  await page.check("#coach");
  await startDaily(page);
  await expect(page.locator("#name--0")).toHaveValue("Player 1");
  await player.enter("#daily-name", "<b>Al</b>");
  await expect(page.locator("#coach:visible, #advice:visible, #kind--1:enabled")).toHaveCount(0);
  await expect(page.locator("#target")).not.toBeEditable();
  await page.click("#roll");
  await player.reload();
  await startDaily(page);
  await page.evaluate(playToEnd, 10);
  const accuracy = await page.textContent("#accuracy");
  await page.click("#challenge");
  const message = await page.inputValue("#challenge-text");
  expect(message).toMatch(
    new RegExp(
      `^Pig daily, 2026-12-25\\n.*${accuracy}\\.\\n[✅🟡🔶❌]+\\n.*✅ good.*\\n.*#daily=\\S+$`,
      "u",
    ),
  );

  const friend = await browser.newPage();
  await friend.addInitScript(shortenPauses);
  await friend.emulateMedia({ reducedMotion: "reduce" });
  await setDate(friend, noonOn("2026-12-28"));
  await new Player(friend).open(message.match(/http\S+/)[0]);
  await expect(friend.locator(".notice")).toContainText(
    "<b>Al</b> challenges you, with the same dice. The higher accuracy wins.",
  );
  await friend.reload();
  await expect(friend.locator(".notice")).toContainText(/challenges you.*too late to count/);
  await friend.evaluate(playToEnd, 25);
  await expect(friend.locator(".report")).toContainText(
    new RegExp(`<b>Al</b> \\w+ \\d+–\\d+${accuracy}`),
  );
  await expect(friend.locator("#accuracy")).not.toHaveText(accuracy);
  await expect(friend.locator(".who-won")).toHaveText("You beat <b>Al</b> on accuracy.");
  await expect(friend.locator("#to-daily-home")).toContainText("Streak 0");

  const [ours, theirs] = [await turnsOf(page, 0), await turnsOf(friend, 0)];
  expect(ours).not.toEqual(theirs);
  for (const [turn, pinned] of DICE["2026-12-25"].person.entries())
    for (const played of [ours, theirs])
      expect(played[turn].slice(0, 5)).toBe(pinned.slice(0, played[turn].length));
  await friend.close();

  await player.reload();
  await startDaily(page, "Practice");
  await page.click("#new-game");
  await expect(page.locator("#kind--1")).toHaveValue("human");
  await expect(page.locator("#coach")).toBeChecked();
});

test("three days in a row, offline, make a streak of three, and axe finds nothing", async ({
  page,
}) => {
  await new Player(page).openOffline();
  for (const [index, date] of ["2026-03-07", "2026-03-08", "2026-03-09"].entries()) {
    await setDate(page, noonOn(date));
    await startDaily(page);
    if (index === 0) await expectNoViolations(page);
    await page.evaluate(playToEnd, 12);
    await expect(page.locator("#to-daily-home")).toContainText(`Streak ${index + 1}`);
  }
  await expectNoViolations(page);
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.click("#challenge");
  expect(await page.evaluate(() => window.shared)).toContain("#daily=2.");

  await page.click("#games");
  await expect(page.locator(".progress-chart circle")).toHaveCount(3);
  await expectNoViolations(page);
  await page.keyboard.press("Escape");
  await page.click("#play");
  await page.click("#practise");
  await page.selectOption("#topic", "My mistakes");
  await expect(page.locator("#quiz-words")).toContainText("Roll or hold?");
  await expectNoViolations(page);
  await page.click("#quiz-hold");
  await expect(page.locator("#quiz-words")).toContainText(
    /No: roll is better.*Roll .*Hold .*need only 5 more.*In the game Player 1 held/,
  );
});

test("a bad challenge says what is wrong, and leaves the board alone", async ({
  page,
  player,
  site,
}) => {
  await player.play("45");
  for (const [fragment, fault] of [
    [challengeLink("2026-03-08").slice(0, 30), "cut short"],
    [challengeLink("2999-01-01"), "hasn't come yet"],
  ]) {
    await page.goto(site.url + fragment);
    await expect(page.locator(".notice")).toContainText(fault);
  }
  expect((await player.board()).moves).toBe("45");
});

async function finishOn(player, date) {
  await setDate(player.page, noonOn(date));
  await startDaily(player.page);
  await player.page.evaluate(playToEnd, 12);
  await player.page.waitForSelector("#accuracy");
}

test("a name typed on the result is in the challenge, which shows its sender no rival", async ({
  page,
  player,
}) => {
  await finishOn(player, "2026-12-25");
  await player.enter("#name--0", "Ada");
  const [link] = (await player.share("#challenge")).match(/http\S+/);
  expect(parseChallenge(new URL(link).hash, "2026-12-25").value.name).toBe("Ada");
  await page.click("#new-game");
  await page.goto(link);
  await expect(page.locator(".day-scores bdi")).toHaveText(["You"]);
  await page.click("#new-game");
  await expect(page).not.toHaveURL(/#/);
});

test("a result that was left open overnight leads to today's game", async ({ page, player }) => {
  await finishOn(player, "2026-12-25");
  await setDate(page, noonOn("2026-12-26"));
  await page.click("#rematch");
  await expect(page.locator("#mode")).toHaveText("Daily · Dec 26");
});

test("the review of a daily game warns before it is shared, the next day too", async ({
  page,
  player,
}) => {
  await finishOn(player, "2026-12-25");
  await page.click("#review");
  expect(await player.share("#share")).toBeUndefined();
  await expect(page.locator(".notice")).toContainText("dice of a daily game");
  expect(await player.share("text=Share anyway")).toContain("#game");
  await page.evaluate(() => delete window.shared);
  await setDate(page, noonOn("2026-12-26"));
  expect(await player.share("#share")).toBeUndefined();
});

test("the result is whole on a short phone, with a friend's beside it too", async ({
  page,
  player,
  site,
}) => {
  await finishOn(player, "2026-12-17");
  for (const hasFriend of [false, true]) {
    if (hasFriend) await page.goto(site.url + challengeLink("2026-12-17"));
    await expect(page.locator(".who-won")).toHaveCount(Number(hasFriend));
    for (const [width, height] of [
      [390, 844],
      [390, 720],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.$eval(".report", (report) => report.scrollHeight - report.clientHeight))
        .toBe(0);
    }
  }
});

test("yesterday's unfinished game comes first, and until then the streak is still shown", async ({
  page,
  player,
}) => {
  await finishOn(player, "2026-12-24");
  await setDate(page, noonOn("2026-12-25"));
  await startDaily(page);
  await page.click("#hold");
  await setDate(page, noonOn("2026-12-26"));
  await player.reload();
  await openWay(page, "today");
  await page.click("#daily-home");
  await expect(page.locator("#streak")).toHaveText("1");
  await player.reload();
  await startDaily(page, "Daily · Dec 25");
});

test("an unnamed friend with the same choices ties, and one's own link under an old name replaces nobody", async ({
  page,
  player,
  site,
}) => {
  await finishOn(player, "2026-12-25");
  const [own] = (await player.share("#challenge")).match(/http\S+/);
  const challenge = parseChallenge(new URL(own).hash, "2026-12-25").value;
  await player.enter("#name--0", "Ada");
  const [asAda] = (await player.share("#challenge")).match(/http\S+/);
  await player.enter("#name--0", "Adele");
  await page.goto(site.url + formatChallenge({ ...challenge, sender: challenge.sender + 1 }));
  await expect(page.locator(".who-won")).toHaveText("You and Friend tie on accuracy.");
  await page.click("#new-game");
  await page.goto(asAda);
  await expect(page.locator(".day-scores bdi")).toHaveText(["You", "Friend"]);

  const illegible = await page.$$eval(
    ".day-scores :is(bdi, .scores)",
    (parts) =>
      parts.filter(
        (part) =>
          part.scrollWidth > part.clientWidth || parseFloat(getComputedStyle(part).fontSize) < 12,
      ).length,
  );
  expect(illegible).toBe(0);
});

for (const [locale, month, firstWeekday, gaps] of [
  ["en-GB", "December 2026", "M", 1],
  ["en-US", "December 2026", "S", 2],
  ["fa-IR", "December 2026", "S", 3],
  ["ar-SA", "ديسمبر 2026", "ح", 2],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("the calendar is Gregorian throughout, and its week starts on the region's day", async ({
      page,
      player,
    }) => {
      await setDate(page, noonOn("2026-12-25"));
      await player.reload();
      await openWay(page, "today");
      await page.click("#daily-home");
      await expect(page.locator("#month")).toContainText(month);
      await expect(page.locator("#calendar > small").first()).toHaveText(firstWeekday);
      await expect(page.locator("#calendar > span")).toHaveCount(gaps);
    });
  });
}

test("on a small phone, the name field under a challenge's introduction is whole", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(site.url + challengeLink("2026-12-17", "Ada"));
  await expect(page.locator("#daily-name")).toBeInViewport({ ratio: 1 });
});
