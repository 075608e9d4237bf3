import { readFileSync } from "node:fs";
import { fillStorage, Player } from "../support/player";
import { seededRandom } from "../support/random";
import { expect, test } from "./fixtures";

const SAVED = readFileSync("tests/fixtures/saved-v1.json", "utf8");
const stored = (page) => page.evaluate(() => Object.values({ ...localStorage }));

test("a reload opens a new board, and Resume has the turn, twice over", async ({
  page,
  player,
}) => {
  await player.enter("#name--0", "Ada");
  await player.enter("#target", 50);
  await player.play("66H5H34");
  await player.reload();
  await player.reload();
  expect(await player.board()).toMatchObject({ scores: [0, 0], moves: "", toPlay: 0 });
  await expect(page.locator("#name--0")).toHaveValue("Ada");
  await expect(page.locator("#target")).toHaveValue("50");
  await page.getByRole("button", { name: "Resume 12–5" }).click();
  expect(await player.board()).toMatchObject({ scores: [12, 5], turnTotals: [7, 0] });
});

test("reloads all through a game, in mid-tumble too, lose no move", async ({ page, player }) => {
  const game = "66666H251H566661666666H4H666666";
  const random = seededRandom(7);
  const interrupted = new Set();
  for (const [index, move] of [...game.slice(0, -1)].entries()) {
    if (random() < 0.55) {
      await player.play(move);
      continue;
    }
    await player.withMotion();
    if (move !== "H") await player.loadDice(move);
    const reloaded = page.waitForEvent("load");
    const phase = await page.evaluate(
      async ([button, delay]) => {
        document.querySelector(button).click();
        await new Promise((resolve) => setTimeout(resolve, delay));
        setTimeout(() => location.reload());
        return document.querySelector("#game").dataset.phase;
      },
      [move === "H" ? "#hold" : "#roll", random() * 600],
    );
    interrupted.add(phase);
    await reloaded;
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.click("#resume");
    expect((await player.board()).moves).toBe(game.slice(0, index + 1));
  }
  await player.play(game.at(-1));
  expect(await player.board()).toMatchObject({ phase: "over", moves: game });
  expect(interrupted).toContain("rolling");
});

test("a game resumed in a second tab is set aside in the first", async ({
  context,
  site,
  page,
  player,
}) => {
  await player.play("66H");
  const second = await new Player(await context.newPage()).open(site.url);
  await second.page.click("#resume");
  await second.play("5H3");
  await expect(page.locator("#resume")).toHaveText("Resume 12–5");
  expect((await player.board()).moves).toBe("");
  await page.click("#resume");
  expect((await player.board()).moves).toBe("66H5H3");
  await expect(second.page.locator("#resume")).toBeVisible();
  expect((await second.board()).moves).toBe("");
});

const OBSTACLES = {
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  full: fillStorage,
};

for (const [cause, obstruct] of Object.entries(OBSTACLES)) {
  test(`with storage ${cause}, the game plays and says so once`, async ({ page, site }) => {
    await page.addInitScript(obstruct);
    const player = await new Player(page).open(site.url);
    await player.play("45");
    await expect(page.locator(".notice")).toContainText(`storage is ${cause}`);
    await page.click(".notice >> text=OK");
    await player.play("H6");
    await page.click("#new-game");
    await page.click("#resume");
    expect((await player.board()).moves).toBe("45H6");
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

for (const [cause, text] of [
  ["damaged", SAVED.slice(0, 150)],
  ["newer version", SAVED.replace('"version": 1', '"version": 2')],
]) {
  test(`a save that is unreadable (${cause}) is kept aside`, async ({ page, player }) => {
    await page.evaluate((saved) => localStorage.setItem("pig:saved", saved), text);
    await player.reload();
    await expect(page.locator(".notice")).toContainText(cause);
    await player.play("4");
    await player.reload();
    await expect(page.locator("#resume")).toBeVisible();
    await expect(page.locator(".notice")).toHaveCount(0);
    expect(await stored(page)).toContain(text);
  });
}

test("on plain http it plays and saves", async ({ page, site }) => {
  const player = await new Player(page).open(site.plainUrl);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.play("45H");
  await player.reload();
  await expect(page.locator("#resume")).toHaveText("Resume 9–0");
});
