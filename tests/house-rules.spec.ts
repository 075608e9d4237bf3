import { readFileSync } from "node:fs";
import { expectNoViolations } from "./support/access";
import { fileOf } from "./support/archive";
import { expect, test } from "./support/browser";
import { openWay, Player } from "./support/player";
import { seededRandom } from "./support/random";
import { stopClock } from "./support/stopped-clock";
import { TWO_DICE_RULES } from "./support/value-iteration";

async function choose(page, ruleSet) {
  await openWay(page, "together");
  await page.selectOption("#rule-set", ruleSet);
  await page.keyboard.press("Escape");
}

/** Makes one move, such as "34" or "H". */
async function move(player, mark) {
  await player.reaches("ready");
  if (mark !== "H") await player.loadDice(mark);
  await player.page.dispatchEvent(mark === "H" ? "#hold" : "#roll", "click");
}

async function moves(player, marks) {
  for (const mark of marks.split(" ")) await move(player, mark);
}

const REFEREES = { pig: (face) => (face === 1 ? "bust" : face), ...TWO_DICE_RULES };

for (const [ruleSet, effectOf] of Object.entries(REFEREES)) {
  test(`three people play ${ruleSet} to the end, as a referee says that it goes`, async ({
    page,
    player,
  }) => {
    await choose(page, ruleSet);
    await openWay(page, "together");
    await page.click("#add-player");
    await page.click("#sit-down");
    const random = seededRandom(7);
    const scores = [0, 0, 0];
    let [toPlay, total] = [0, 0];
    for (let count = 1; scores.every((score) => score < 100); count++) {
      const faces = Array.from({ length: effectOf.length }, () =>
        count % 19 === 0 ? 1 : 1 + Math.floor(6 * random()),
      );
      const effect = total >= 18 ? "hold" : effectOf(...faces);
      await move(player, effect === "hold" ? "H" : faces.join(""));
      if (typeof effect === "number") total += effect;
      if (effect === "wipe") scores[toPlay] = 0;
      if (effect === "hold" || scores[toPlay] + total >= 100) scores[toPlay] += total;
      if (typeof effect !== "number" || scores[toPlay] >= 100)
        [toPlay, total] = [(toPlay + 1) % 3, 0];

      await player.reaches("ready", "over");
      expect(await player.board()).toMatchObject({
        scores: scores.map((score) => Math.min(score, 100)),
        turnTotals: scores.map((_, seat) => (seat === toPlay ? total : 0)),
      });
      if (effect !== "hold")
        expect(
          await page.$$eval("#dice > *", (dice) => dice.map((die) => Number(die.dataset.face))),
        ).toEqual(faces);
    }
    await expect(page.locator("#game")).toHaveAttribute("data-phase", "over");
  });
}

test("a wipe, a 25 and a doubled throw each show in the tray, the bar and the history", async ({
  page,
  player,
}) => {
  const expectMoment = async (tray, bar, history) => {
    await expect(page.locator("#tray")).toContainText(tray);
    await expect(page.locator("#player--0 .progress-stacked")).toHaveAttribute("data-moment", bar);
    await expect(page.locator("#history--0")).toContainText(history);
  };
  await choose(page, "big-pig");
  await move(player, "11");
  await expectMoment("Two 1s make 25!", "bonus", "25");
  await move(player, "44");
  await expectMoment("Two 4s make 16!", "bonus", "16");
  await expectNoViolations(page);

  await choose(page, "two-dice");
  await expect(page.locator("#target-note")).toHaveText("The next game is Two-Dice Pig, to 100.");
  await page.click("#new-game");
  await moves(player, "65 H H 34");
  await page.evaluate(stopClock);
  await move(player, "11");
  await expectMoment("18all lost", "wiped", "lost all 18");
});

test("both dice tumble, and nothing tells their faces before they land", async ({
  page,
  player,
}) => {
  await choose(page, "two-dice");
  await player.withMotion();
  await page.evaluate(stopClock);
  await move(player, "56");
  expect(
    await page.$$eval(".cube", (cubes) => cubes.map((cube) => cube.getAnimations().length)),
  ).toEqual([1, 1]);
  await expect(page.locator("#game [data-face]")).toHaveCount(0);
  await page.evaluate(() => window.passTime(600));
  await expect(page.locator("#turn-total")).toHaveText("11");
});

test("the board names the game, Rules explains it, and its highest target is said", async ({
  page,
  player,
}) => {
  await player.enter("#target", 300);
  await choose(page, "two-dice");
  await expect(page.locator(".notice")).toContainText("Two-Dice Pig goes to 200 at most");
  await expect(page.locator("#title")).toHaveText("Two-Dice Pig");
  await player.enter("#target", 201);
  await expect(page.locator("#target-note")).toContainText(
    "For Two-Dice Pig, use a whole number from 1 to 200.",
  );
  await page.keyboard.press("Escape");
  await page.click("#rules");
  await expect(page.locator("#steps > li")).toHaveText([
    /two dice/,
    /lost 21/,
    /\+21/,
    /whole score.*lost all 12/,
  ]);
});

test("Perfect, the coach and the review play Big Pig, which has no map and stays out of the chart and Practise", async ({
  page,
  player,
}) => {
  await choose(page, "big-pig");
  await page.check("#coach");
  await expect(page.locator("#chance--0")).toHaveText("53.6%");
  await expect(page.locator("#map")).toBeHidden();
  await page.uncheck("#coach");
  await page.selectOption("#kind--1", "perfect");
  await move(player, "23");
  await player.loadDice("6565" + "65");
  await move(player, "H");
  await expect(page.locator("#score--1")).toHaveText("33");
  await moves(player, "11 11 11 11");
  await page.click("#review");
  await expect(page.locator("#accuracies b").last()).toHaveText("100.0");
  await page.click("#review-again");
  await page.click("#quiz-roll");
  await expect(page.locator("#quiz-words")).toContainText("chance to win");

  await player.reload();
  await page.click("#games");
  await expect(page.locator("#game-list")).toContainText("Big Pig");
  await expect(page.locator("#standings > li")).toHaveCount(2);
  await expect(page.locator(".chart-place")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await page.click("#play");
  await page.click("#practise");
  await page.waitForSelector("#quiz-roll");
  await expect(page.locator("#topic")).not.toContainText("My mistakes");
});

test("a link, its rematch and an export carry the rule set to a clean browser", async ({
  page,
  player,
  browser,
}) => {
  await player.enter("#target", 30);
  await choose(page, "big-pig");
  await openWay(page, "friend");
  await page.click("#play-by-link");
  await moves(player, "11 H");
  const link = (await player.share("#send-turn")).split(" ").at(-1);
  const friend = await new Player(await browser.newPage()).open(link);
  await expect
    .poll(() => friend.board())
    .toMatchObject({ scores: [25, 0], phase: "ready", toPlay: 1 });
  await moves(friend, "66 44");
  await friend.page.click("#rematch");
  await expect(friend.page.locator("#title")).toHaveText("Big Pig");

  await friend.page.click("#games");
  const [download] = await Promise.all([
    friend.page.waitForEvent("download"),
    friend.page.click("#export"),
  ]);
  await page.click("#games");
  await page.setInputFiles("#import", fileOf(readFileSync(await download.path())));
  await expect(page.locator("#game-list")).toContainText(/30–25.*Big Pig/);
  await friend.page.close();
});
