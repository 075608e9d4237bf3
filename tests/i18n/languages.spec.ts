import { expectNoViolations } from "../support/access";
import { expect, test } from "../support/browser";
import { messagesOf } from "../support/messages";
import { fillStorage, openWay, Player } from "../support/player";
import { Teacher } from "../support/teacher";

const downloadsOn = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
const languagesIn = (addresses) =>
  addresses.flatMap((address) => /assets\/(\w\w)-.*json$/.exec(address)?.[1] ?? []);
const cachedOn = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => url);
  });

async function chooseLanguage(page, code) {
  await Promise.all([page.waitForEvent("load"), page.selectOption("#language", code)]);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

for (const [locale, code] of [
  ["es-419", "es"],
  ["ar-EG", "ar"],
  ["ja", "ja"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test("plays a whole game and a class game in its language, offline, and holds no other", async ({
      page,
    }) => {
      const messages = messagesOf(code);
      const player = await new Player(page).openOffline();
      await player.reload();
      await expect(page.locator("html")).toHaveAttribute("dir", code === "ar" ? "rtl" : "ltr");
      await expect(page.locator("#roll")).toHaveText(messages["choice-roll"]);
      await player.play(`45H21${"6".repeat(16)}`);
      await expect(page.locator("#headline")).toHaveText(
        messages["name-wins"].replace("{name}", await page.inputValue("#name--0")),
      );
      await expectNoViolations(page);
      await page.click("#review");
      await expect(page.locator("#accuracy-title")).toHaveText(messages.accuracy);
      expect(languagesIn(await cachedOn(page))).toEqual([code]);

      const teacher = await new Teacher(page).open(page.url());
      await page.selectOption("#round-count", "1");
      await teacher.start(["Ada", "Bo"]);
      await teacher.throws("5");
      await page.click("#pupil--0");
      await teacher.throws("1");
      await expect(page.locator("#results-title")).toHaveText(
        messages["name-wins"].replace("{name}", "Ada"),
      );
      expect((await teacher.download("#class-csv")).rows[0][0]).toBe(messages.name);
    });
  });
}

test("an English visitor downloads no other language, for offline use either", async ({ page }) => {
  await new Player(page).openOffline();
  const cached = await cachedOn(page);
  expect(cached.length).toBeGreaterThan(30);
  expect(languagesIn([...cached, ...(await downloadsOn(page))])).toEqual([]);
});

test("a switch in mid-game loses nothing, is remembered on both pages, and shows no English first", async ({
  page,
  player,
  site,
}) => {
  await player.play("6".repeat(17));
  await page.click("#new-game");
  await player.play("66H45");
  await page.click("#settings");
  await chooseLanguage(page, "de");
  await player.reaches("ready");
  expect(await player.board()).toMatchObject({ moves: "66H45", toPlay: 1 });
  await expect(page.locator("#tally--0")).toHaveText("1");
  await expect(page.locator(".notice")).toHaveCount(0);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.json", (route) => released.then(() => route.continue()));
  await page.reload();
  await expect(page.locator("#roll")).toBeHidden();
  release();
  await expect(page.locator("#roll:visible")).toHaveText(messagesOf("de")["choice-roll"]);

  const teacher = await new Teacher(page).open(site.url);
  await teacher.start(["Ada", "Bo"]);
  await teacher.throws("5");
  await page.click("#new-class-game");
  await chooseLanguage(page, "ru");
  await page.click("#back-to-class");
  await expect(page.locator("#round-total")).toHaveText("5");
});

test("?lang chooses for one visit, and a link made in one language opens in its reader's", async ({
  page,
  site,
  browser,
}) => {
  const player = await new Player(page).open(`${site.url}?lang=ar`);
  await expect(page.locator("#roll")).toHaveText(messagesOf("ar")["choice-roll"]);
  await openWay(page, "friend");
  await page.click("#play-by-link");
  await player.play("45H");
  const link = (await player.share("#send-turn")).split(" ").at(-1);
  const friend = await new Player(await browser.newPage({ locale: "pt-PT" })).open(link);
  await expect(friend.page.locator("#headline")).toHaveText(messagesOf("pt")["your-turn"]);
  expect((await friend.board()).scores).toEqual([9, 0]);
  await friend.page.close();
  await page.goto(site.url);
  await expect(page.locator("#roll")).toHaveText("Roll");
});

test("if a language can't be downloaded, the page plays in English and says so, and a switch to it changes nothing", async ({
  page,
  plainPlayer: player,
  site,
}) => {
  await page.route("**/*.json", (route) => route.abort());
  await page.goto(`${site.plainUrl}?lang=fr`);
  await expect(page.locator(".notice p")).toHaveText(
    "Français couldn't be loaded, so Pig is in English for now.",
  );
  await player.play("45");
  await page.click("#settings");
  await page.selectOption("#language", "ja");
  await expect(page.locator("dialog .notice")).toContainText("couldn't be loaded");
  await expect(page.locator("#language")).toHaveValue("en");
  expect((await player.board()).moves).toBe("45");
});

test("with storage full, a switch is refused in mid-game, and before one it travels in the address", async ({
  page,
  player,
}) => {
  await page.evaluate(fillStorage);
  await page.click("#settings");
  await chooseLanguage(page, "es");
  expect(page.url()).toContain("?lang=es");
  await player.play("45");
  await page.click("#settings");
  await page.selectOption("#language", "en");
  await expect(page.locator("dialog .notice")).toContainText(messagesOf("es")["reload-would-lose"]);
});

test("in Arabic the bars and the history run from the right, and the chart doesn't", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const player = await new Player(page).open(`${site.url}?lang=ar`);
  const box = (selector) => page.locator(selector).boundingBox();
  await player.play(`${"23451".repeat(8)}66HH5`);
  expect((await box("#current--0")).x).toBeLessThan((await box("#score--0")).x);
  await expect(page.locator("#history--0 li").last()).toBeInViewport({ ratio: 0.99 });
  await player.play("6".repeat(14));
  await page.click("#review");
  await page.click("#review-more summary");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#step")).toHaveValue("1");
  expect((await box("#step-on")).x).toBeGreaterThan((await box("#step-back")).x);
});
