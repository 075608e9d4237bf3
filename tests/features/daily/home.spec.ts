import { readFileSync } from "node:fs";
import { expectNoSidewaysScroll, expectNoViolations } from "../../support/access";
import { exportOf, pastGames } from "../../support/archive";
import { expect, test } from "../../support/browser";
import { callOfExport } from "../../support/bundle";
import { playToEnd } from "../../support/daily";
import { setDate } from "../../support/date";
import { openWay, Player } from "../../support/player";
import { answerInPage } from "../../support/quiz";
import { yearOfCalls } from "../../support/year-of-calls";

const CALLS = JSON.parse(readFileSync("tests/fixtures/five-calls.json", "utf8"));

// Summer time begins here on 28 March 2027.
test.use({ viewport: { width: 320, height: 568 }, timezoneId: "Europe/London", locale: "en-GB" });

async function openHome(page) {
  await openWay(page, "today");
  await page.click("#daily-home");
  await page.waitForSelector("#day-dialog[open]");
}

async function comeBack(player, time) {
  await setDate(player.page, new Date(time));
  await player.reload();
  await openHome(player.page);
}

async function answerCalls(page, count, choice) {
  const asked = [];
  await page.click("#five-calls");
  while (asked.length < count) asked.push(await answerInPage(page, choice));
  return asked;
}

async function playGame(page) {
  await page.click("#day-game");
  await page.waitForSelector("#mode:not(:empty)");
  await page.evaluate(playToEnd, 20);
  await page.click("#to-daily-home");
}

async function expectDays(page, streak, earned) {
  await expect(page.locator("#streak")).toHaveText(String(streak));
  const readDays = () =>
    page.$$eval("#calendar [data-state=earned]", (days) =>
      days.map((day) => Number(day.dataset.date.slice(-2))),
    );
  await expect.poll(readDays).toEqual(earned);
}

/** Opens each day from the calendar, and gives what its Share sends. */
async function shareEach(player, days) {
  const messages = [];
  for (const day of days) {
    await player.page.click(`[data-date="2027-03-${day}"]`);
    await player.page.waitForSelector("#day-result strong, #calls-score:not(:empty)");
    await player.share("#share-day");
    await player.page.waitForFunction((date) => window.shared?.includes(date), `2027-03-${day}`);
    messages.push(await player.page.evaluate(() => window.shared));
  }
  return messages;
}

test("a week of days survives midnight, deleting every game, and a move to a clean profile", async ({
  page,
  player,
  browser,
  site,
}) => {
  const week = [24, 25, 26, 27, 28, 29, 30];
  for (const [index, day] of week.entries()) {
    await comeBack(player, `2027-03-${day}T22:30:00Z`);
    await expectDays(page, index, week.slice(0, index));
    if (day === 26) {
      await page.click("#day-game");
      await page.waitForSelector("#mode:not(:empty)");
      await page.click("#roll");
      await comeBack(player, "2027-03-27T00:10:00Z");
      await expect(page.locator("#today-status")).toContainText("Yesterday’s is not finished");
      await page.click("#to-yesterday");
      await page.click("#day-game");
      await expect(page.locator(".notice")).toContainText("26 Mar. Finish it today, and it counts");
      await page.evaluate(playToEnd, 20);
      await page.click("#to-daily-home");
    } else if (day === 28) expect(await answerCalls(page, 5)).toEqual(CALLS["2027-03-28"]);
    else await playGame(page);
    await expectDays(page, index + 1, week.slice(0, index + 1));
  }
  const messages = await shareEach(player, week);
  expect(messages[4]).toMatch(
    /^Pig daily, 2027-03-28\nFive calls: \d of 5 right [✅❌]{5}\n.*#daily=\S+$/u,
  );
  expect(messages[6]).toMatch(/accuracy of \d+\.\d.*7 days in a row.*#daily/s);

  await page.keyboard.press("Escape");
  for (const button of ["#games", "#delete", "#delete-yes"]) await page.click(button);
  await expect(page.locator("#import-result")).toHaveText("Deleted 6 games.");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  await comeBack(player, "2027-03-30T22:40:00Z");
  await expectDays(page, 7, week);
  await expect(page.locator("#streak-note")).toHaveText(/^Best 7 · next day in 0 h \d\d? min$/);

  const clean = await browser.newPage({ timezoneId: "Europe/London", serviceWorkers: "block" });
  await setDate(clean, new Date("2027-03-30T22:40:00Z"));
  const moved = await new Player(clean).open(site.url);
  await clean.click("#games");
  for (const report of [/Added 7 days/, /^Added 0 games.$/]) {
    await clean.setInputFiles("#import", await download.path());
    await expect(clean.locator("#import-result")).toHaveText(report);
  }
  await clean.keyboard.press("Escape");
  await openHome(clean);
  await expectDays(clean, 7, week);
  expect(await shareEach(moved, week)).toEqual(messages);
  await clean.close();
});

test("offline, an answer stands after a reload, and calls that cross midnight earn their own day", async ({
  page,
}) => {
  const player = await new Player(page).openOffline();
  await comeBack(player, "2026-12-25T23:50:00Z");
  await expect(page.locator("#share-day")).toBeHidden();
  await page.click("#five-calls");
  await page.waitForSelector("#quiz-roll");
  await expect(page.locator("#quiz-words")).not.toHaveAttribute("data-best");
  await page.click("#quiz-hold");
  await expectNoViolations(page);

  await comeBack(player, "2026-12-25T23:50:00Z");
  const asked = await answerCalls(page, 2, "hold");
  await setDate(page, new Date("2026-12-26T00:10:00Z"));
  asked.push(await answerInPage(page, "hold"), await answerInPage(page, "hold"));
  expect(asked).toEqual(CALLS["2026-12-25"].slice(1));
  const holds = CALLS["2026-12-25"].filter((call) => call.endsWith("hold"));
  await expect(page.locator("#calls-score")).toHaveText(String(holds.length));
  await expect(page.locator("#five-calls")).toBeHidden();
  await expectDays(page, 1, [25]);
  await expectNoViolations(page);
  await expectNoSidewaysScroll(page);

  await page.keyboard.press("Escape");
  await openWay(page, "today");
  await expect(page.locator("#today-status")).toContainText("1 day in a row · Not played yet");
});

test("Chromium chooses the same calls for a whole year", async ({ page }) => {
  const script = await callOfExport("tests/support/year-of-calls.ts", "yearOfCalls");
  expect(JSON.parse(await page.evaluate(script))).toEqual(yearOfCalls());
});

test("shared calls lead a friend to that day's, which can be seen again once they are done", async ({
  page,
  player,
  site,
}) => {
  await setDate(page, new Date("2026-12-26T12:00:00Z"));
  await player.page.goto(site.url + readFileSync("tests/fixtures/invitation-v2.txt", "utf8"));
  await expect(page.locator("#day-title")).toContainText("25 Dec");
  await answerCalls(page, 5);
  const score = await page.textContent("#calls-score");
  await page.click("#calls-again");
  for (const call of CALLS["2026-12-25"]) expect(await answerInPage(page, "hold")).toBe(call);
  await expect(page.locator("#calls-score")).toHaveText(score);
});

test("the home redraws about once while another tab imports 2,000 games", async ({
  page,
  player,
  context,
  site,
}) => {
  await player.inRealTime();
  for (const button of ["#play", "#way-today summary", "#daily-home"]) await page.click(button);
  await page.waitForSelector("#calendar button");
  const other = await new Player(await context.newPage()).open(site.url);
  await other.page.click("#games");
  await page.evaluate(() => {
    window.redraws = 0;
    new MutationObserver((changes) => (window.redraws += changes.length)).observe(
      document.querySelector("#calendar"),
      { childList: true },
    );
  });
  await other.page.setInputFiles("#import", await exportOf(pastGames(2000)));
  await expect(other.page.locator("#import-result")).toContainText("Added 2000 games");
  await page.waitForFunction(() => window.redraws > 0);
  expect(await page.evaluate(() => window.redraws)).toBeLessThan(10);
});

test("the calendar shows how a day went, and Games charts its calls", async ({ page, player }) => {
  await player.reaches("ready");
  await setDate(page, new Date("2026-12-25T12:00:00Z"));
  await openWay(page, "today");
  await page.click("#daily");
  await page.evaluate(playToEnd, 20);
  const hasWon = (await page.locator("#player--0[data-winner]").count()) === 1;
  await page.click("#to-daily-home");
  await page.click("#five-calls");
  for (let call = 0; call < 5; call++)
    for (const button of ["#quiz-roll", "#quiz-next"]) await page.click(button);
  const right = await page.textContent("#calls-score");
  const day = page.locator("[data-date='2026-12-25']");
  await expect(day.locator("i")).toHaveText(`${hasWon ? "★" : "○"}${right}/5`);
  await expect(day).toHaveAccessibleName(
    new RegExp(`game ${hasWon ? "won" : "lost"} · ${right} of 5`),
  );

  await page.keyboard.press("Escape");
  await page.click("#games");
  await expect(page.locator("#calls-chart")).toContainText(`Latest: ${right}`);
});
