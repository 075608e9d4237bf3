import { Player } from "../../support/player";
import { setDate } from "../../support/date";
import { expect, test } from "../../support/browser";

async function expectWins(page, ...wins) {
  for (const [seat, count] of wins.entries())
    await expect(page.locator(`#wins--${seat}`)).toHaveText(String(count));
}

test("Rematch passes the start on, and the wins last until the players or the day change", async ({
  page,
  player,
}) => {
  await player.enter("#target", 5);
  await player.play("6");
  await expect(page.locator("#headline")).toHaveText("Player 1 wins!");
  await expectWins(page, 1, 0);
  await page.click("#rematch");
  expect(await player.board()).toMatchObject({ toPlay: 1, moves: "" });
  await player.play("6");
  await expectWins(page, 1, 1);
  await page.click("#new-game");
  await player.play("6");
  await player.reload();
  await player.play("6");
  await expectWins(page, 3, 1);

  await player.enter("#name--1", "Bo");
  await page.click("#new-game");
  await player.play("6");
  await expectWins(page, 1, 0);
  await setDate(page, new Date(Date.now() + 86_400_000));
  await page.click("#rematch");
  await player.play("6");
  await expectWins(page, 0, 1);
});

test("the coach, Resume, the review and its link all know who started", async ({
  page,
  player,
  context,
}) => {
  await player.play("6".repeat(17));
  await page.click("#rematch");
  await page.check("#coach");
  await expect(page.locator("[id^=chance--]")).toHaveText(["46.9%", "53.1%"]);
  await player.play("66H");
  await player.reload();
  await page.getByRole("button", { name: "Resume 0–12" }).click();
  await player.play("6".repeat(17));
  await page.click("#review");
  const link = await player.share("#share");
  const visitor = await new Player(await context.newPage()).open(link);
  await expect(visitor.page.locator("#step-caption")).toContainText(
    "Player 2 goes first, with a chance of 53.1%",
  );
});

test("Play… starts a game against a level, and Two people brings the friend back", async ({
  page,
  player,
}) => {
  await player.enter("#name--1", "Bo");
  await player.play("345");
  for (const kind of ["easy", "steady", "perfect"]) {
    await page.click("#play");
    await page.click(`#play-${kind}`);
    await expect(page.locator("#kind--1")).toHaveValue(kind);
    await expect(page.locator(`#pig--1 [href$=".svg#${kind}"]`)).toHaveCount(1);
  }
  await expect(page.locator("#name--1")).toHaveValue("Perfect Pig");
  await expect(page.locator("#resume")).toHaveText("Resume 12 at stake");
  await page.click("#play");
  await page.click("#play-human");
  await expect(page.locator("#name--1")).toHaveValue("Bo");
});
