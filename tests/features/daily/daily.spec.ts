import { readFileSync } from "node:fs";
import { expectNoViolations } from "../../support/access";
import { challengeLink, playToEnd } from "../../support/daily";
import { Player } from "../../support/player";
import { shortenPauses } from "../../support/short-pauses";
import { setDate } from "../../support/date";
import { expect, test } from "../../support/browser";

const DICE = JSON.parse(readFileSync("tests/fixtures/daily-dice.json", "utf8"));
const noonOn = (date) => new Date(`${date}T12:00:00Z`);

test.use({ viewport: { width: 390, height: 844 }, timezoneId: "UTC" });

async function startDaily(page, tag = "Daily") {
  await page.click("#play");
  await page.click("#daily");
  await expect(page.locator("#mode")).toContainText(tag);
}

const turnsOf = (page, seat) =>
  page.$$eval(`#history--${seat} li`, (turns) =>
    turns.map((turn) => [...turn.children].map((die) => die.dataset.face).join("")),
  );

test("two profiles meet the same dice, one challenges the other, and there is no second try", async ({
  page,
  site,
  browser,
}) => {
  await setDate(page, noonOn("2026-12-25"));
  const player = await new Player(page).open(site.plainUrl);
  await player.enter("#name--0", "<b>Al</b>");
  await page.check("#coach");
  await startDaily(page);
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
    new RegExp(`^Pig daily, 2026-12-25\\n.*${accuracy}\\.\\n[🟩🟨🟧🟥]+\\n.*#daily=\\S+$`, "u"),
  );

  const friend = await browser.newPage();
  await friend.addInitScript(shortenPauses);
  await friend.emulateMedia({ reducedMotion: "reduce" });
  await setDate(friend, noonOn("2026-12-28"));
  await new Player(friend).open(message.match(/http\S+/)[0]);
  await expect(friend.locator(".notice")).toContainText("<b>Al</b> challenges you");
  await friend.evaluate(playToEnd, 25);
  await expect(friend.locator(".report")).toContainText(
    new RegExp(`<b>Al</b> \\w+ \\d+–\\d+${accuracy}`),
  );
  await expect(friend.locator("#accuracy")).not.toHaveText(accuracy);
  await expect(friend.locator("#streak")).toHaveText("0 days");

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
    await expect(page.locator("#streak")).toContainText(String(index + 1));
  }
  await expectNoViolations(page);
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.click("#challenge");
  expect(await page.evaluate(() => window.shared)).toContain("#daily=1.");

  await page.click("#games");
  await expect(page.locator(".progress-chart circle")).toHaveCount(3);
  await page.waitForSelector("#faces td");
  await expectNoViolations(page);
  await page.click("text=Try mistakes again");
  await expect(page.locator("#quiz-words")).toContainText("roll or hold?");
  await expectNoViolations(page);
  await page.click("#quiz-hold");
  await expect(page.locator("#quiz-words")).toContainText(
    /^No: roll.*turn total.*In the game you held/,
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
