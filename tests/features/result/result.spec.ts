import { expect, test } from "../../support/browser";
import { Player } from "../../support/player";

test("Play again passes the start on, and New Game gives it back", async ({ page, player }) => {
  await player.enter("#target", 5);
  await player.play("6");
  await expect(page.locator("#headline")).toHaveText("Player 1 wins!");
  await page.click("#rematch");
  expect(await player.board()).toMatchObject({ toPlay: 1, moves: "" });
  await page.click("#new-game");
  expect(await player.board()).toMatchObject({ toPlay: 0, moves: "" });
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

test("after a win the focus is on the result, and not on Rematch, which comes after it", async ({
  page,
  player,
}) => {
  await player.enter("#target", 5);
  await player.play("6", () => page.press("#roll", "Enter"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await expect(page.locator("#headline")).toBeFocused();
  await expect(page.locator("#score--0")).toHaveText("5 🎉");
  await page.waitForSelector("#rematch");
  await page.keyboard.press("Tab");
  await expect(page.locator(".ranking")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator("#rematch")).toBeFocused();
});

test("on a laptop, the winning die's shadow takes no press from Play again", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await player.play("6".repeat(17));
  const { x, y, width } = await page.locator("#rematch").boundingBox();
  await page.mouse.click(x + 0.7 * width, y + 4);
  expect(await player.board()).toMatchObject({ moves: "", toPlay: 1 });
});
