// A teacher's week: several classes, their results, and another computer.

import { readFileSync } from "node:fs";
import { expectNoViolations } from "../support/access";
import { expect, test } from "../support/browser";
import { setDate } from "../support/date";
import { namesOf, Teacher } from "../support/teacher";

test.use({ viewport: { width: 1024, height: 768 }, timezoneId: "UTC" });

const CLASSES = {
  "7A": [
    "First name,Last name,Email address\nAda,King,ada@example.org\nBo,Li,bo@example.org\nCy,Orr,cy@example.org",
    ["Ada King", "Bo Li", "Cy Orr"],
  ],
  "7B": ["Di\nEd", ["Di", "Ed"]],
  "8C": ["Flo <f@example.org>, Gus <g@example.org>", ["Flo", "Gus"]],
};

/** The first pupil keeps 5, and the others are caught. */
async function playOneRound(teacher) {
  await teacher.page.selectOption("#round-count", "1");
  await teacher.page.click("#start-class");
  await teacher.throws("5");
  await teacher.page.click("#pupil--0");
  await teacher.throws("1");
}

async function expectTheWeek({ page }) {
  await expect(page.locator("#past-results li")).toHaveText([
    /^8C Dec 14/,
    /^7B Dec 14/,
    /^7A Dec 14/,
  ]);
  for (const [name, [, pupils]] of Object.entries(CLASSES)) {
    await page.click(`#saved-classes >> text=${name}`);
    await expect(page.locator("#roster-names li:has(:checked)")).toHaveText(pupils);
  }
  await page.click("#past-results li:last-child button");
  await expect(page.locator("#results-class")).toContainText("7A · Dec 14");
  await expect(page.locator("#ranking bdi")).toHaveText(["Ada King", "Cy Orr"]);
  await page.click("#play-again");
}

test("three classes in a day are whole the next day, and on another computer", async ({
  page,
  site,
  browser,
}) => {
  await setDate(page, new Date("2026-12-14T09:00:00Z"));
  const teacher = await new Teacher(page).open(site.plainUrl);
  for (const [hour, [name, [list]]] of Object.entries(CLASSES).entries()) {
    await setDate(page, new Date(Date.UTC(2026, 11, 14, 9 + hour)));
    await page.fill("#roster", list);
    await page.fill("#class-name", name);
    await page.click("#save-class");
    await expect(page.locator("#roster")).not.toHaveValue(/@/);
    if (name === "7A") await page.uncheck("#present--1");
    await teacher.reload();
    await playOneRound(teacher);
    const [file] = await Promise.all([page.waitForEvent("download"), page.click("#class-csv")]);
    expect(file.suggestedFilename()).toBe(`pig-${name}-2026-12-14.csv`);
    await page.click("#play-again");
  }
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("@");

  await setDate(page, new Date("2026-12-15T09:00:00Z"));
  await teacher.reload();
  await expectTheWeek(teacher);

  const [backup] = await Promise.all([page.waitForEvent("download"), page.click("#back-up")]);
  const other = await new Teacher(await browser.newPage({ timezoneId: "UTC" })).open(site.plainUrl);
  await other.page.setInputFiles("#restore", await backup.path());
  await expect(other.page.locator("#restore-result")).toHaveText(
    "Added 3 classes. Added 3 results.",
  );
  await expectTheWeek(other);
  await other.page.close();
});

test("Save keeps a member who is away, leaves out a stray heading, and tomorrow everyone is ticked", async ({
  page,
  site,
}) => {
  await setDate(page, new Date("2026-12-14T09:00:00Z"));
  const teacher = await new Teacher(page).open(site.plainUrl);
  await page.fill("#roster", "Oak room\nAda\nBo");
  await page.fill("#class-name", "7A");
  await page.uncheck("#present--0");
  await page.click("#save-class");
  await page.click("#saved-classes >> text=7A");
  await page.uncheck("#present--0");
  await page.fill("#roster", "Ada\nBo\nCy");
  await page.click("#save-class");
  await expect(page.locator("#roster-count")).toHaveText("2 of 3 pupils:");
  await setDate(page, new Date("2026-12-15T09:00:00Z"));
  await teacher.reload();
  await expect(page.locator("#roster-names li:has(:checked)")).toHaveText(["Ada", "Bo", "Cy"]);
  await expect(page.locator("#save-class")).toHaveText("Saved");
});

test("a column is unticked in one tap", async ({ page, site }) => {
  await new Teacher(page).open(site.plainUrl);
  await page.fill("#roster", "Ada\tOak\nBo\tElm");
  await page.uncheck("#column--1");
  await expect(page.locator("#roster-names li")).toHaveText(["Ada", "Bo"]);
  await expectNoViolations(page);
});

test("results can be deleted, and brought back", async ({ page, site }) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  await page.fill("#roster", "Ada\nBo");
  await playOneRound(teacher);
  await page.click("#play-again");
  await page.getByLabel("Delete the results").click();
  await expect(page.locator("#past-results li")).toHaveCount(0);
  await page.click(".notice >> text=Undo");
  await teacher.reload();
  await expect(page.locator("#past-results li")).toHaveText([/^2 pupils/]);
});

test("the finished game that release 3 left is kept among the results", async ({ page, site }) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  const { record } = JSON.parse(
    readFileSync("tests/fixtures/classroom/class-game-v1.json", "utf8"),
  );
  const faces = record.rules.game === "skunk" ? [1, 1] : [record.rules.losingFace];
  const rules = { ...record.rules, rounds: 1, hasSafeStart: false };
  const finished = { ...record, rules, events: [{ type: "throw", faces }], isOnShow: false };
  await page.evaluate(
    (text) => (localStorage["pig:class-game"] = text),
    JSON.stringify({ version: 1, record: finished }),
  );
  for (let visit = 0; visit < 2; visit++) await teacher.reload();
  await expect(page.locator("#past-results li")).toHaveCount(1);
});

test("Save doesn't say Saved while storage is full, tries again, and asks the browser to keep the class", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    navigator.storage.persist = async () => (window.wasAsked = true);
    Storage.prototype.setItem = function (...entry) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      setItem.apply(this, entry);
    };
  });
  const teacher = await new Teacher(page).open(site.url);
  await page.evaluate(() => (window.isFull = true));
  await page.fill("#roster", "Ada\nBo");
  await page.fill("#class-name", "7A");
  await page.click("#save-class");
  await expect(page.locator("#saved-classes bdi")).toHaveText("7A");
  await expect(page.locator("#save-class")).toHaveText("Save");
  await page.evaluate(() => (window.isFull = false));
  await expect(page.locator("#save-class")).toHaveText("Saved");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await teacher.reload();
  await expect(page.locator("#saved-classes bdi")).toHaveText("7A");
});

test("the lesson plan is in the page, and prints on one sheet", async ({ page, site }) => {
  await new Teacher(page).open(site.plainUrl);
  await page.click("#lesson-plan");
  await expectNoViolations(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".plan table:visible, #score-sheet:visible")).toHaveText([
    /wise, or lucky/,
  ]);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "15mm", bottom: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("with 40 pupils, the set-up and the results fit a projector, and nobody is shown last unasked", async ({
  page,
  site,
}) => {
  async function expectToFit() {
    for (const width of [1366, 1024]) {
      await page.setViewportSize({ width, height: 768 });
      const overflowing = await page.$$eval("html, .card, .winners, #roster-names", (parts) =>
        parts
          .filter((part) => part.scrollHeight > part.clientHeight + 1)
          .map((part) => part.className),
      );
      expect(overflowing).toEqual([]);
    }
  }

  const teacher = await new Teacher(page).open(site.plainUrl);
  await page.fill("#roster", namesOf(40).join("\n"));
  await page.waitForSelector("#present--39");
  await expectToFit();
  await playOneRound(teacher);
  await expectToFit();
  await expect(page.locator(".results bdi:visible")).toHaveText(["Ada", "Ada"]);
  await page.click("#show-ranking");
  await expect(page.locator("#ranking li:visible")).toHaveCount(40);
  await expectToFit();
});

test.describe("in Germany", () => {
  test.use({ locale: "de-DE" });

  test("a download has semicolons and decimal commas", async ({ page, site }) => {
    const teacher = await new Teacher(page).open(site.plainUrl, "#due");
    await page.check("#show-exact");
    expect((await teacher.download("#lab-csv")).text).toContain("0;0;0;;0,1666667");
  });
});

test("someone who was away is ticked again the next day, on a page that has stayed open", async ({
  page,
  site,
}) => {
  await new Teacher(page).open(site.url);
  await page.fill("#roster", "Ada\nBo");
  await page.uncheck("#present--1");
  await setDate(page, Date.now() + 24 * 3_600_000);
  await page.click("#start-class");
  await expect(page.locator("[id^=pupil--]")).toHaveCount(2);
});
