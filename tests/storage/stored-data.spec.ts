// What release 2 left in a browser, with a game of every mode in it.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/browser";
import { setDate } from "../support/date";
import { openWay } from "../support/player";

const { local: STORED } = JSON.parse(readFileSync("tests/fixtures/storage-v2.json", "utf8"));

const MOVED = { "pig:unsent-result": "pig:link:ab66e271a1c81835", "pig:wins": "pig:evening" };

test.use({ timezoneId: "UTC", locale: "en-GB" });

async function openWith(player, entries) {
  await setDate(player.page, new Date("2026-12-25T20:00:00Z"));
  await player.page.evaluate((items) => Object.assign(localStorage, items), entries);
  await player.reload();
}

test("it opens whole, and plays on", async ({ page, player }) => {
  await openWith(player, STORED);
  await expect(page.locator(".notice p")).toHaveText([
    "You won 1 game by link, and haven't sent the result.",
  ]);
  await page.click(".notice >> text=OK");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("[id^=tally--]")).toHaveText(["2", "1"]);
  await page.click("#games");
  await expect(page.locator("#game-count")).toHaveText("6");
  await expect(page.locator("#unfinished li")).toHaveText([
    /0–10–0–0 · Zoë 🐷, Al, Cy and Easy Pig.*first to 30/,
    /Zoë 🐷 and Steady Pig/,
    /9–0.*Waiting for Player 2 · By link/,
    /Daily · 25\sDec/,
    /Practice · 24\sDec/,
    /11–7 · Zoë 🐷 and Al/,
  ]);

  await page.click("#unfinished button");
  await player.enter("#name--2", "Cyrus");
  await player.play("66666");
  await expect(page.locator("#wins--2")).toHaveText("1");
  await page.click("#new-game");
  await expect(page.locator("#name--2")).toHaveValue("Cyrus");
  await openWay(page, "today");
  await page.click("#daily");
  await expect.poll(async () => (await player.board()).moves).toBe("5");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unreadable");
});

for (const [key, reach] of [
  ["settings"],
  ["latest-finish"],
  ["unsent-result"],
  ["game:3421053a4c947e30", ["#games"]],
  ["link:4fcb70b0a463b15f"],
  ["wins"],
  ["evening"],
  ["daily:2026-12-25", ["#play", "#way-today summary", "#daily"]],
  ["day:2026-12-24", ["#play"]],
  ["practice", ["#play", "#practise"]],
  ["second-tries", ["#play", "#practise"]],
]) {
  test(`damage under ${key} costs that value alone`, async ({ page, player }) => {
    const damage = '{"version":1,"id":"a b", oops';
    await openWith(player, { ...STORED, [`pig:${key}`]: damage });
    for (const button of reach ?? []) await page.click(button);
    await expect(page.locator(".notice", { hasText: "damaged" })).toHaveCount(1);

    const stored = await page.evaluate(() => ({ ...localStorage }));
    const aside = Object.keys(stored).filter((name) => name.includes("unreadable"));
    expect(aside.map((name) => stored[name])).toEqual([damage]);
    const isGone = (name) => !stored[name] && !stored[MOVED[name]] && name !== `pig:${key}`;
    expect(Object.keys(STORED).filter(isGone)).toEqual([]);
  });
}

test("what release 3 left opens with its table, its stars and its games", async ({
  page,
  player,
}) => {
  const { local } = JSON.parse(readFileSync("tests/fixtures/storage-v3.json", "utf8"));
  await setDate(page, new Date(Date.parse(local["pig:latest-finish"]) + 60_000));
  await page.evaluate((items) => Object.assign(localStorage, items), local);
  await player.reload();
  await expect(page.locator("[id^=tally--]")).toHaveText(["1", "2"]);
  await expect(page.locator("#player--1")).toHaveClass(/seat--2/);
  await expect(page.locator("#name--1")).toHaveValue("Tom");
  await expect(page.locator("#kind--2")).toHaveValue("easy");
  await page.click("#games");
  await expect(page.locator("#game-count")).toHaveText("4");
  await expect(page.locator("#unfinished li")).toHaveText([/4–0–0/]);
});
