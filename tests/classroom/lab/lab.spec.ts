import { readFileSync } from "node:fs";
import { expectNoSidewaysScroll, expectNoViolations } from "../../support/access";
import { expect, test } from "../../support/browser";
import { serveSite } from "../../support/site";
import { Teacher } from "../../support/teacher";

const ENTRIES = "=1+1: hold at 20\nBroken: hold at 1 / mine\n<b>Zoë</b>: hold at 25\nperfect";

const numberIn = async (page, selector, name = "value") =>
  Number(await page.getAttribute(selector, `data-${name}`));
const expectTurns = (page, turns) =>
  expect(page.locator("#turns-played")).toHaveAttribute("data-value", `${turns}`);

/** Stands in for a phone's share sheet. */
async function sharedLink(page) {
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await page.click("#lab-link");
  return page.evaluate(() => window.shared);
}

async function inCleanProfile(browser, link, check) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(link);
  await check(page);
  await page.close();
}

test("offline, each experiment is run, revealed and downloaded, and its link opens in a clean profile", async ({
  page,
  context,
  browser,
}) => {
  const site = await serveSite();
  const teacher = await new Teacher(page).open(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await teacher.reload();
  await page.click("#lab");

  await test.step("When should I stop?", async () => {
    await page.selectOption("#lab-game", "two-dice");
    await page.fill("#stop-number", "19");
    await page.click("#run--100000");
    await page.click("#run--10");
    await expectTurns(page, 100_010);
    await expect(page.locator("#mean-exact")).toBeHidden();
    await page.check("#show-exact");
    await expect(page.locator("#mean-exact")).toHaveText("8.10");
    const seen = await numberIn(page, "#mean-seen");
    // Over six standard errors.
    expect(Math.abs(seen - 8.096993)).toBeLessThan(0.25);
    const { rows } = await teacher.download("#lab-csv");
    expect(rows).toContainEqual(["19", "100010", `${+seen.toPrecision(7)}`, "8.096993"]);
    await inCleanProfile(browser, await sharedLink(page), async (other) => {
      await expect(other.locator("figcaption").first()).toHaveText("Two dice: hold at 19");
      await expect(other.locator("#show-exact")).not.toBeChecked();
    });
  });

  await test.step("Is a 1 due?", async () => {
    await page.click("#due");
    await page.click("#run--1000");
    await expectTurns(page, 1000);
    await expect(page.locator("#lab-answer")).toBeEmpty();
    await page.check("#show-exact");
    await expect(page.locator("#lab-answer")).toContainText("1 in 6");
    const { rows } = await teacher.download("#lab-csv");
    expect(rows[2]).toEqual(["0", "1000", expect.any(String), `${rows[2][2] / 1000}`, "0.1666667"]);
    await inCleanProfile(browser, await sharedLink(page), (other) =>
      expect(other.locator("#due")).toHaveAttribute("aria-current", "page"),
    );
  });

  await test.step("The tournament", async () => {
    await page.click("#tournament");
    await page.fill("#entries", ENTRIES);
    await page.check("#show-exact");
    await page.selectOption("#games-a-pair", "100");
    await page.click("#run-tournament");
    const exact = await numberIn(page, "#duel--0-1", "exact");
    expect(exact).toBeCloseTo(0.488, 3);
    await expect(page.locator("#entry-faults")).toContainText(
      "Line 2 (Broken): it divides by zero",
    );
    await expect(page.locator("#standings bdi")).toHaveText(["perfect", "<b>Zoë</b>", "=1+1"]);
    const { rows } = await teacher.download("#lab-csv");
    const last = Object.fromEntries(rows[0].map((heading, column) => [heading, rows[3][column]]));
    expect(last).toMatchObject({
      Name: "'=1+1",
      "Against <b>Zoë</b>, exact": `${+exact.toPrecision(7)}`,
      "Against <b>Zoë</b>, seen": `${+(await numberIn(page, "#duel--0-1", "seen")).toPrecision(7)}`,
    });
    await inCleanProfile(browser, await sharedLink(page), async (other) => {
      await expect(other.locator("#entries")).toHaveValue(ENTRIES);
      await expect(other.locator("#games-a-pair")).toHaveValue("100");
    });
    await expect(page.locator("#notices")).toContainText("holds the names");
  });
  site.close();
});

test("one turn is played out roll by roll, and counts only for the rule that it began under", async ({
  page,
  site,
}) => {
  await page.clock.install();
  const teacher = await new Teacher(page).open(site.plainUrl, "#lab");
  await page.fill("#stop-number", "10");
  await page.clock.pauseAt(Date.now() + 60_000);
  await teacher.loadDice("435");
  await page.click("#run--1");
  await page.clock.runFor(1);
  await expect(page.locator("#lab-turn")).toHaveText("4 so far…");
  await expectTurns(page, 0);
  await page.fill("#stop-number", "11");
  await page.clock.runFor(5000);
  await expectTurns(page, 0);
  await page.fill("#stop-number", "10");
  await expectTurns(page, 1);
  expect(await numberIn(page, "#mean-seen")).toBe(12);
});

test("a number out of range is explained, and plays nothing", async ({ page, site }) => {
  await new Teacher(page).open(site.plainUrl, "#lab");
  await page.fill("#stop-number", "101");
  await page.click("#run--10");
  await expect(page.locator("#stop-fault")).toHaveText("Choose a whole number from 1 to 100.");
  await page.fill("#stop-number", "٢٥");
  await expect(page.locator("figcaption").first()).toHaveText("Pig: hold at 25");
  await page.click("#run--1000");
  await expectTurns(page, 1000);
});

test("a long tournament shows its progress, and ends at Stop or at a change of entries", async ({
  page,
  site,
}) => {
  await new Teacher(page).open(site.plainUrl, "#tournament");
  await page.fill("#entries", "hold at 100\n".repeat(40));
  await page.selectOption("#games-a-pair", "1000");
  await page.click("#run-tournament");
  await page.waitForFunction(() => document.querySelector("#tournament-progress").value > 0);
  await page.click("#stop-tournament");
  await expect(page.locator("#champion")).toHaveText("40 entries. Who will win?");
  await page.click("#run-tournament");
  await page.fill("#entries", "easy\nsteady");
  await expect(page.locator("#champion")).toHaveText("2 entries. Who will win?");
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.locator("#pairs-card")).toBeHidden();
});

test("entries survive a reload, and can be had back from a link that replaces them", async ({
  page,
  site,
}) => {
  const teacher = await new Teacher(page).open(site.plainUrl, "#tournament");
  await page.fill("#entries", "Ada: easy\nBo: steady");
  await sharedLink(page);
  await page.click("text=Make one without names");
  const link = await page.evaluate(() => window.shared);
  await page.fill("#entries", "Cy: perfect");
  await teacher.reload();
  await expect(page.locator("#entries")).toHaveValue("Cy: perfect");
  await page.goto(link);
  await expect(page.locator("#entries")).toHaveValue("easy\nsteady");
  await teacher.reload();
  await page.click("#put-entries-back");
  await expect(page.locator("#entries")).toHaveValue("Cy: perfect");
});

test("a cut link says so, and the class game is a press away", async ({ page, site }) => {
  await new Teacher(page).open(site.plainUrl, "#lab=2.eyJ2");
  await expect(page.locator("#notices")).toContainText("cut short");
  await page.getByRole("link", { name: "Class game" }).click();
  await expect(page.locator("#start-class")).toBeVisible();
  await expect(page.locator("#lab-room")).toBeHidden();
});

test("each experiment passes axe, fits a small phone, and prints its findings without its controls", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await new Teacher(page).open(site.plainUrl, "#lab");
  for (const [tab, run, finding] of [
    ["[href='#lab']", "#run--1000", ".chart .on-paper td"],
    ["#due", "#run--1000", ".chart .on-paper td"],
    ["#tournament", "#run-tournament", "#duel--1-0"],
  ]) {
    await page.click(tab);
    await page.check("#show-exact");
    await page.click(run);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(finding).first()).toBeAttached();
    expect(await page.$eval(finding, (part) => part.checkVisibility())).toBe(true);
    await expect(page.locator("#score-sheet:visible, .btn:visible")).toHaveCount(0);
    await page.emulateMedia({ media: "screen", colorScheme: tab === "#due" ? "dark" : "light" });
    await expectNoSidewaysScroll(page);
    await expectNoViolations(page);
  }
});

test("runs outlast a reload, and Start again clears one experiment's alone, with Undo", async ({
  page,
  site,
}) => {
  const teacher = await new Teacher(page).open(site.plainUrl, "#lab");
  await page.click("#run--1000");
  await expectTurns(page, 1000);
  await page.click("#due");
  await page.click("#run--10");
  await expectTurns(page, 10);
  await page.click("#start-again");
  await expectTurns(page, 0);
  await page.click(".notice >> text=Undo");
  await teacher.reload();
  await expectTurns(page, 10);
  await page.click("#start-again");
  await page.click("[href='#lab']");
  await expectTurns(page, 1000);
});

test("version 1 of the lab's runs and of its last tournament opens", async ({ page, site }) => {
  const teacher = await new Teacher(page).open(site.plainUrl, "#tournament");
  await page.fill("#entries", "easy\nsteady");
  for (const key of ["lab-runs", "lab-tournament"]) {
    const text = readFileSync(`tests/fixtures/classroom/${key}-v1.json`, "utf8");
    await page.evaluate((entry) => localStorage.setItem(...entry), [`pig:${key}`, text]);
  }
  await teacher.reload();
  await expect(page.locator("#duel--0-1")).toHaveAttribute("data-seen", "0.3");
  await page.click("#due");
  await expectTurns(page, 3);
});

test("of 25 lines with nine unread, the winner is in view, and everyone is named on paper and in the CSV", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const teacher = await new Teacher(page).open(site.plainUrl, "#tournament");
  const lines = Array.from({ length: 25 }, (_, line) =>
    line < 9 ? `Pupil ${line}: be lucky` : `Sam: hold at ${line}`,
  );
  await page.fill("#entries", lines.with(24, "Mo: roll 0 times").join("\n"));
  await page.click("#run-tournament");
  await expect(page.locator("#champion")).toContainText("the winner by the dice is");
  await expect(page.locator("#champion")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#entry-cautions")).toContainText(
    "Line 25 (Mo): it plays as “roll once”",
  );
  const seen = await numberIn(page, "#duel--3-12", "seen");
  await teacher.reload();
  expect(await numberIn(page, "#duel--3-12", "seen")).toBe(seen);
  expect((await teacher.download("#lab-csv")).text).toContain("Line 9 (Pupil 8)");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#left-out:visible")).toContainText("Pupil 8");
  await expect(page.locator("#pairs thead bdi").nth(1)).toHaveText("Sam (2)");
  await expect(page.locator("#duel--3-12")).toHaveCSS("font-size", "12px");
});
