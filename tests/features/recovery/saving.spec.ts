import { readFileSync } from "node:fs";
import { expect, test } from "../../support/browser";
import { fillStorage, Player } from "../../support/player";
import { seededRandom } from "../../support/random";
import { stopClock } from "../../support/stopped-clock";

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

test("a stray roll between two reloads leaves the real game on offer, and both in Games", async ({
  page,
  player,
}) => {
  await player.play("666H55H");
  await player.reload();
  await player.play("4");
  await player.reload();
  await expect(page.locator("#resume")).toHaveText("Resume 18–10");
  await page.click("#games");
  await expect(page.locator("#unfinished li")).toHaveText([/0–0.*turn total 4/, /18–10/]);
  await page.getByRole("button", { name: "Discard the game at 18–10" }).click();
  await expect(page.locator("#resume")).toBeHidden();
  await page.click("#unfinished button");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  expect((await player.board()).moves).toBe("4");
});

async function startWinningTumble(player) {
  await player.enter("#target", 5);
  await player.withMotion();
  await player.loadDice("6");
  await player.page.evaluate(stopClock);
  await player.page.click("#roll");
}

test("a reload during the winning roll says who won, once, and leads to the review", async ({
  page,
  player,
}) => {
  await startWinningTumble(player);
  await player.reload();
  await expect(page.locator(".notice")).toContainText("Player 1 won");
  await page.click(".notice >> text=Review");
  await expect(page.locator("#verdict")).toContainText("Player 1 won");
  await player.reload();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a new game during the winning roll says who won at once, and not later", async ({
  page,
  player,
}) => {
  await startWinningTumble(player);
  await page.keyboard.press("n");
  await expect(page.locator(".notice")).toContainText("Player 1 won");
  await player.reload();
  await page.waitForSelector("#rules");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a live game that passes 20,000 moves says so", async ({ page, player }) => {
  const players = [{ name: "" }, { name: "" }];
  const record = {
    version: 1,
    id: "a",
    target: 100,
    players,
    moves: "2".repeat(20) + "H".repeat(19_980),
  };
  const entry = JSON.stringify({ version: 1, holder: "b", savedAt: 0, record });
  await page.evaluate((text) => (localStorage["pig:game:a"] = text), entry);
  await player.reload();
  await page.dispatchEvent("#resume", "click");
  await player.play("2");
  await expect(page.locator("#notices")).toContainText("passed 20,000 moves");
});

test("Not saving stays in view until there is room, and then nothing is lost", async ({
  page,
  player,
}) => {
  await player.enter("#target", 10);
  await player.play("6");
  await page.evaluate(fillStorage);
  await player.play("6");
  await page.click(".notice >> text=OK");
  for (const moves of ["55", "46"]) {
    await page.click("#new-game");
    await player.play(moves);
  }
  await expect(page.getByText("Not saving")).toBeVisible();
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("other:")) delete localStorage[key];
  });
  await expect(page.getByText("Not saving")).toBeHidden();
  await player.reload();
  await expect(page.locator("#resume")).toBeHidden();
  await page.click("#games");
  await expect(page.locator("#game-count")).toHaveText("3");
});

for (const [browser, asks] of [
  ["Chrome", 1],
  ["Firefox", 0],
]) {
  test(`${browser} is asked ${asks} times to keep the storage`, async ({ page, player }) => {
    await page.evaluate((name) => {
      window.asks = 0;
      Object.defineProperty(navigator, "userAgent", { value: `${name}/150` });
      navigator.storage.persist = async () => ++window.asks;
    }, browser);
    await player.play("45H");
    expect(await page.evaluate(() => window.asks)).toBe(asks);
  });
}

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

for (const [cause, key, text, isMoved] of [
  ["damaged", "pig:saved", SAVED.slice(0, 150), true],
  ["newer version", "pig:game:a", '{"version":2}', false],
]) {
  test(`a save that is unreadable (${cause}) is reported and kept`, async ({ page, player }) => {
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
    await player.reload();
    await expect(page.locator(".notice")).toContainText(cause);
    await player.play("4");
    await player.reload();
    await expect(page.locator("#resume")).toBeVisible();
    await expect(page.locator(".notice")).toHaveCount(0);
    expect(await stored(page)).toContain(text);
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(
      isMoved ? null : text,
    );
  });
}

test("on plain http it plays and saves", async ({ page, site }) => {
  const player = await new Player(page).open(site.plainUrl);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.play("45H");
  await player.reload();
  await expect(page.locator("#resume")).toHaveText("Resume 9–0");
});
