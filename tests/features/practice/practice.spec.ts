import { formatGameLink } from "../../../src/storage/links/game-link";
import { expectNoViolations } from "../../support/access";
import { exportOf, pastGames } from "../../support/archive";
import { expect, test } from "../../support/browser";
import { openWay } from "../../support/player";
import { answerInPage } from "../../support/quiz";

async function openPractise(page) {
  await page.click("#play");
  await page.click("#practise");
  await page.waitForSelector("#quiz-roll");
}

test("a newcomer is taught the rules, is told no habit, and carries on after a reload", async ({
  page,
  player,
}) => {
  await openPractise(page);
  await expect(page.locator("#lesson")).toContainText("46.0%");
  await expect(page.locator("#habit")).toBeHidden();
  for (let count = 0; count < 4; count++) await answerInPage(page);
  await player.reload();
  await openPractise(page);
  await expect(page.locator("#lesson")).toContainText("47.9%");
  for (let count = 0; count < 9; count++) await answerInPage(page);
  await expect(page.locator("#topic")).toHaveValue("Endless positions");
  await expect(page.locator("#lesson")).toBeHidden();
});

test("someone who holds early is told so, and can practise just that", async ({ page, player }) => {
  await player.reaches("ready");
  await page.click("#games");
  await page.setInputFiles("#import", await exportOf(pastGames(12)));
  await page.waitForSelector("text=Added 12 games");
  await page.keyboard.press("Escape");
  await openPractise(page);
  await page.selectOption("#whose-games", "Bo");
  await expect(page.locator("#habit")).toHaveText("You hold too early.");
  await expectNoViolations(page);
  await page.click("text=Practise that");
  for (let count = 0; count < 8; count++) expect(await answerInPage(page)).toMatch(/,1?\d \w+$/);
  await expect(page.locator("#topic")).toHaveValue("My habit");
});

test("Try it again, in a review that a friend has sent, asks whose choices", async ({
  page,
  site,
}) => {
  const [past] = pastGames(1);
  await page.goto(site.url + formatGameLink({ ...past, friendSeat: 1 }));
  await page.click("#review-again");
  await page.click("#quiz-words button:has-text('Bo')");
  await page.click("#quiz-roll");
  await expect(page.locator("#quiz-words")).toContainText("In the game Bo held");
});

test("Practise says whose games it reads, and remembers another choice", async ({
  page,
  player,
}) => {
  const asSam = { ...pastGames(1, ["Sam", "Eve"])[0], id: "sam" };
  await openWay(page, "today");
  await page.click("#daily");
  await player.enter("#daily-name", "Sam");
  await page.click("#games");
  await page.setInputFiles("#import", await exportOf([asSam, ...pastGames(12, ["Ada", "Samuel"])]));
  await page.waitForSelector("text=Added 13 games");
  await page.keyboard.press("Escape");
  await openPractise(page);
  await expect(page.locator("#whose-games")).toHaveValue("Sam");
  await expect(page.locator("#habit")).toBeHidden();
  await page.selectOption("#whose-games", "Samuel");
  await expect(page.locator("#habit")).toHaveText("You hold too early.");
  await player.reload();
  await openPractise(page);
  await expect(page.locator("#whose-games")).toHaveValue("Samuel");
});

test("the choice of an unnamed player is remembered in another language", async ({
  page,
  player,
  site,
}) => {
  await player.enter("#target", 5);
  await player.play("2H6");
  await openPractise(page);
  await page.selectOption("#whose-games", "Player 2");
  await page.goto(`${site.url}?lang=de`);
  await openPractise(page);
  await expect(page.locator("#whose-games")).toHaveValue("Spieler 2");
});
