import { exportOf, pastGames, playOut } from "../../support/archive";
import { expect, test } from "../../support/browser";
import { setDate } from "../../support/date";
import { seededRandom } from "../../support/random";

test("a loss with the clock a year ahead doesn't spoil a streak, and one game can be deleted", async ({
  page,
  player,
}) => {
  await player.enter("#target", 5);
  for (const [year, moves] of [
    [2026, "6"],
    [2027, "H6"],
    [2026, "6"],
    [2026, "5"],
  ]) {
    await setDate(page, new Date(year, 5, 1));
    await page.click("#new-game");
    await player.play(moves);
  }
  await page.click("#games");
  const first = page.locator("#standings li", { hasText: "Player 1" });
  await expect(first).toContainText("Streak2");
  await page.click("#game-list >> text=2027");
  await page.click("#delete-game");
  await expect(first).toContainText("Streak3");
  await page.click("text=Undo");
  await expect(first).toContainText("Streak2");
});

test("Games solves nothing beyond 100, and leaves a coached game off the chart", async ({
  page,
  player,
}) => {
  await page.check("#coach");
  await page.waitForSelector("[data-advice]");
  await player.enter("#name--0", "Ada");
  await player.play("66");
  await page.uncheck("#coach");
  await player.play("6".repeat(15));
  await player.reload();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.solves = [];
    Worker.prototype.postMessage = function (config) {
      window.solves.push(config.target);
      postMessage.call(this, config);
    };
  });
  const [long, ...usual] = pastGames(5);
  const holdEarly = ({ turnTotal }) => (turnTotal > 9 ? "hold" : "roll");
  await page.click("#games");
  await page.setInputFiles(
    "#import",
    await exportOf([
      ...usual,
      { ...long, game: playOut(1000, [holdEarly, holdEarly], seededRandom(1)) },
    ]),
  );
  await expect(page.locator("#standings li", { hasText: "Ada" }).locator("circle")).toHaveCount(4);

  expect(await page.evaluate(() => window.solves)).toEqual([100]);
});

test("a seat that changed hands is explained", async ({ page, player }) => {
  await player.enter("#target", 10);
  await player.play("4HH");
  await player.loadDice("6");
  await page.selectOption("#kind--0", "steady");
  await player.reaches("over");
  await page.click("#games");
  await expect(page.locator("#standings-note")).toContainText("In 1 game a seat changed hands");
});
