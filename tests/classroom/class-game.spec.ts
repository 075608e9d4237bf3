import { USUAL_RULES } from "../../src/match/class-rules";
import { expectNoSidewaysScroll, expectNoViolations } from "../support/access";
import { expect, test } from "../support/browser";
import { refereeOf } from "../support/class-referee";
import { Player } from "../support/player";
import { seededRandom } from "../support/random";
import { namesOf, Teacher } from "../support/teacher";

test.use({ viewport: { width: 1024, height: 768 } });

const THROWS = {
  greedy: [[3], [6], [4], [1], [1], [5], [2], [6], [1], [6], [1], [4], [5], [1]],
  skunk: [
    [3, 4],
    [6, 6],
    [1, 5],
    [2, 2],
    [4, 1],
    [5, 6],
    [2, 3],
    [1, 1],
    [1, 3],
    [6, 2],
    [3, 3],
    [2, 1],
  ],
};

const HANDS = {
  "clicker keys": {
    async throw(teacher, faces) {
      await teacher.loadDice(faces);
      await teacher.page.keyboard.press(faces[0] % 2 ? "PageDown" : "Space");
    },
    next: (page) => page.keyboard.press("ArrowRight"),
    undo: (page) => page.keyboard.press("PageUp"),
  },
  "entered dice": {
    async throw({ page }, faces) {
      await page.check("#real-dice");
      for (const face of faces)
        await (face % 2 ? page.click(`#face--${face}`) : page.keyboard.press(`${face}`));
    },
    next: (page) => page.click("#next-round"),
    undo: (page) => page.click("#undo"),
  },
};

for (const game of Object.keys(THROWS)) {
  for (const [way, hands] of Object.entries(HANDS)) {
    test(`30 pupils play five rounds of ${game} by ${way}, and the CSV agrees`, async ({
      page,
      site,
    }) => {
      const [names, random] = [namesOf(30), seededRandom(3)];
      const referee = refereeOf({ ...USUAL_RULES, game }, 30);
      const teacher = await new Teacher(page).open(site.plainUrl);
      await teacher.start(
        names.map((name, pupil) => `${pupil + 1}. ${name}\r`),
        game,
      );

      for (const [index, faces] of THROWS[game].entries()) {
        if (referee.sheet.phase === "round-over") await hands.next(page);
        await teacher.settles();
        await hands.throw(teacher, faces);
        await teacher.settles();
        for (const action of ["next", faces]) referee.act(action);
        const sitters = [...names.keys()].filter(() => random() < 0.2);
        await page.evaluate(
          (pupils) => pupils.forEach((pupil) => document.querySelector(`#pupil--${pupil}`).click()),
          sitters,
        );
        for (const pupil of sitters) referee.act(pupil);
        if (index === 0) {
          await page.click(
            `#pupil--${[...names.keys()].find((pupil) => !sitters.includes(pupil))}`,
          );
          await hands.undo(page);
        }
        if (index === 5) await teacher.reload();
        const { phase, sitting } = referee.sheet;
        expect(await teacher.board()).toEqual({
          phase,
          scores: referee.scores(),
          sitting: sitting.toSorted((a, b) => a - b),
        });
        await expect(page.locator("#class-dice")).toHaveAttribute("data-faces", faces.join());
      }

      const { text, rows } = await teacher.download("#class-csv");
      expect(text).toMatch(/^\ufeffName,/);
      expect(rows.slice(1, 8).map(([name]) => name)).toEqual([
        "Ada",
        "Christopher Lovelace",
        "Zoë",
        "'=1+1",
        "<b>Al</b>",
        "Sam",
        "Sam (2)",
      ]);
      expect(rows.slice(1).map((row) => row.slice(1, 7).map(Number))).toEqual(
        referee.sheet.rows.map((row, pupil) => [...row, referee.scores()[pupil]]),
      );
      const ranking = rows.slice(1).map((row) => `${row[7]} ${row[0].replace("'", "")} ${row[6]}`);
      expect((await page.locator("#ranking li").allTextContents()).sort()).toEqual(ranking.sort());
    });
  }
}

test("forty names fit on a projector, whole and unmoving, and axe finds nothing", async ({
  page,
  site,
}) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  const tiles = () =>
    page.$$eval(".pupil", (all) => all.map((tile) => JSON.stringify(tile.getBoundingClientRect())));
  await page.selectOption("#round-count", "2");
  await page.check("#with-wise-pig");
  await page.fill("#roster", "Ada");
  await expectNoViolations(page);
  await teacher.start(namesOf(40));
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() =>
        page.$$eval(
          "html, #pupils, .pupil-name",
          (parts) =>
            parts.filter(
              (part) =>
                part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth,
            ).length,
        ),
      )
      .toBe(0);
  }
  const before = await tiles();
  await teacher.throws("6");
  await page.click("#pupil--0");
  await teacher.throws("1");
  expect(await tiles()).toEqual(before);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectNoViolations(page);
  }
  await page.click("#next-round");
  await teacher.settles();
  await teacher.throws("1");
  await expect(page.locator("#results-title")).toHaveText("Ada wins!");
  await expect(
    page
      .locator(".round-row")
      .first()
      .getByRole("img", { name: /^(1 sat|39 caught|Wise Pig caught)$/ }),
  ).toHaveCount(3);
  await expectNoViolations(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectNoSidewaysScroll(page);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a double tap sits a pupil once, and a later tap stands them up", async ({ page, site }) => {
    const teacher = await new Teacher(page).open(site.plainUrl);
    await teacher.start(namesOf(3));
    await teacher.throws("5");
    await page.$eval("#pupil--1", (tile) => [tile.click(), tile.click()]);
    expect((await teacher.board()).sitting).toEqual([1]);
    await page.waitForTimeout(400);
    await page.tap("#pupil--1");
    expect(await teacher.board()).toMatchObject({ sitting: [], scores: [0, 0, 0] });
  });
});

test("a tap that comes a throw too late puts that pupil right, and so does Put right for one who was missed", async ({
  page,
  site,
}) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  await teacher.start(namesOf(3));
  await teacher.throws("5");
  await page.click("#pupil--1");
  await teacher.throws("2");
  await page.waitForTimeout(400);
  await page.click("#pupil--1");
  await page.click(".notice >> text=Didn’t sit");
  await page.click("#put-right");
  await page.click("#pupil--0");
  await page.click(".notice >> text=At 5");
  expect(await teacher.board()).toMatchObject({ scores: [5, 0, 0], sitting: [0] });
  await expect(page.locator("#pupil--0")).toHaveText("Ada 5");
});

test("a hidden total shows at a tap", async ({ page, site }) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  await page.check("#hide-total");
  await teacher.start(namesOf(3));
  for (const face of "54") await teacher.throws(face);
  await expect(page.locator("#round-total, #throws")).toHaveText(["?", "?"]);
  await page.click("#round-total");
  await expect(page.locator("#round-total")).toHaveText("9");
});

test("real dice typed quickly all count, a losing 6 is the red one, and a clicker's back button works on the results", async ({
  page,
  site,
}) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  await page.selectOption("#losing-face", "6");
  await page.selectOption("#round-count", "1");
  await teacher.start([]);
  await page.check("#real-dice");
  await page.keyboard.type("234551");
  await expect(page.locator("#round-total")).toHaveText("20");
  await page.keyboard.type("6");
  await expect(page.locator("#rounds-picture .face-1")).toHaveCSS(
    "background-color",
    "rgb(255, 255, 255)",
  );
  await expect(page.locator("#rounds-picture .face-6")).not.toHaveCSS(
    "background-color",
    "rgb(255, 255, 255)",
  );
  await page.keyboard.press("PageUp");
  await expect(page.locator("#class")).toHaveAttribute("data-phase", "ready");
});

test("All sitting is plainly off while one of two dice is entered", async ({ page, site }) => {
  await (await new Teacher(page).open(site.plainUrl)).start([], "skunk");
  await page.check("#real-dice");
  await page.keyboard.type("23");
  await expect(page.locator("#end-round")).toBeEnabled();
  await page.keyboard.type("4");
  await expect(page.locator("#end-round")).toBeDisabled();
});

test("where only a press may keep the screen awake, the first after a reload does", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    addEventListener("keydown", () => (window.wasPressed = true), { capture: true });
    navigator.wakeLock = {
      async request() {
        if (!window.wasPressed) throw new DOMException("No press", "NotAllowedError");
        window.isAwake = true;
      },
    };
  });
  const teacher = await new Teacher(page).open(site.plainUrl);
  await teacher.start(namesOf(2));
  await page.waitForSelector("#pupil--0");
  await teacher.reload();
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
});

test("with no roster, the teacher ends a round, and the screen is kept awake meanwhile", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock = {
      request: async () => (window.locks++, { release: () => window.locks-- }),
    };
  });
  const teacher = await new Teacher(page).open(site.plainUrl);
  await teacher.start([]);
  await teacher.throws("5");
  await expect(page.locator("#round-total")).toHaveText("5");
  await page.click("#end-round");
  expect([(await teacher.board()).phase, await page.evaluate("locks")]).toEqual(["round-over", 1]);
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.click("#new-class-game");
  await page.waitForFunction("locks === 0");
  await teacher.reload();
  await page.click("text=Back to round 1");
  await expect(page.locator("#next-round")).toBeVisible();
});

test("Ways to play leads to the page, which plays and downloads offline", async ({ page }) => {
  await new Player(page).openOffline();
  await page.click("#play");
  await page.click("#classroom");
  const teacher = new Teacher(page);
  await page.selectOption("#round-count", "1");
  await teacher.start(["Ada"]);
  await teacher.throws("4");
  await page.click("#pupil--0");
  expect((await teacher.download("#class-csv")).rows[1]).toEqual([
    "Ada",
    "4",
    "4",
    "1",
    "",
    expect.stringMatching(/^\d{4}-/),
  ]);
});

test("with storage blocked it plays, and says that it isn't saving", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  const teacher = await new Teacher(page).open(site.plainUrl);
  await teacher.start(namesOf(2));
  await teacher.throws("4");
  await page.click("#pupil--0");
  expect((await teacher.board()).scores).toEqual([4, 0]);
  await expect(page.getByRole("button", { name: "Not saving" })).toBeVisible();
});
