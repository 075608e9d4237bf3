import { expect, test } from "../support/browser";

test("Rules and Settings promise only what is true", async ({ page, player }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await player.reload();
  await page.click("#settings");
  await page.uncheck("#shortcuts");
  await expect(page.getByText("vibration")).toBeHidden();
  await page.keyboard.press("Escape");
  await page.click("#rules");
  await expect(page.locator("#goal")).toHaveText("First to 100 wins!");
  await expect(page.locator("#keys")).toBeHidden();
});

test("Rules gives the target in force, and the next one", async ({ page, player }) => {
  await player.play("4");
  await player.enter("#target", 30);
  await page.click("#rules");
  await expect(page.locator("#goal, #next-goal")).toHaveText([/ 100 /, / 30\./]);
  await page.keyboard.press("Escape");
  await player.play("6".repeat(16));
  await page.click("#rules");
  await expect(page.locator("#goal, #next-goal")).toHaveText([/ 30 /, ""]);
});

test("spec 19: the rules are modal, and Escape returns the focus", async ({ page, player }) => {
  await page.click("#rules");
  await expect(page.locator("dialog:modal")).toContainText("R Roll");
  await page.keyboard.press("r");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog:modal")).toHaveCount(0);
  await expect(page.locator("#rules")).toBeFocused();
  expect((await player.board()).moves).toBe("");
});
