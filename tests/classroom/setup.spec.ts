import { readFileSync } from "node:fs";
import { expect, test } from "../support/browser";
import { namesOf, Teacher } from "../support/teacher";

test("a 41st pupil is refused, and the text stays for editing", async ({ page, site }) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  await teacher.start(namesOf(41));
  await expect(page.locator("#roster-fault")).toContainText("41 pupils");
  await expect(page.locator("#roster")).toHaveValue(namesOf(41).join("\n"));
  await page.fill("#roster", "Ada, Bo, Cy");
  await teacher.reload();
  await expect(page.locator("#roster-count")).toContainText("3 pupils");
  await expect(page.locator("#roster-names li")).toHaveText(["Ada", "Bo", "Cy"]);
});

test("classes are kept by name, and deleting one leaves none of its names, unless that is undone", async ({
  page,
  site,
}) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await page.evaluate(
    (text) => (localStorage["pig:classes"] = text),
    readFileSync("tests/fixtures/classroom/classes-v1.json", "utf8"),
  );
  await teacher.reload();
  await expect(page.locator("#losing-face")).toHaveValue("6");
  await page.click("#saved-classes >> text=7B");
  await expect(page.locator("#roster-names li")).toHaveText(["Zoë", "Lovelace, Ada"]);
  await page.fill("#class-name", "9C");
  await page.fill("#roster", "Gwendolen\nHal");
  await page.click("#save-class");
  await teacher.start(["Gwendolen", "Hal"]);
  await teacher.throws("4");
  await page.click("#new-class-game");
  await expect(page.locator("#saved-classes bdi")).toHaveText(["7B", "8A", "9C"]);

  await page.getByLabel("Delete the class 9C").click();
  expect(await stored()).not.toContain("Gwendolen");
  await page.click(".notice >> text=Undo");
  await expect(page.locator("#saved-classes bdi")).toHaveText(["7B", "8A", "9C"]);
  await page.click("#back-to-class");
  await expect(page.locator("#round-total")).toHaveText("4");
});

test("Undo brings back who was away, after a class is deleted or typed names are replaced", async ({
  page,
  site,
}) => {
  await new Teacher(page).open(site.plainUrl);
  await page.fill("#roster", "Ada\nBo");
  await page.fill("#class-name", "7A");
  await page.click("#save-class");
  await page.uncheck("#present--1");
  await page.getByLabel("Delete the class 7A").click();
  await page.click(".notice >> text=Undo");
  await expect(page.locator("#present--1")).not.toBeChecked();

  await page.fill("#roster", "Cy\nDi");
  await page.uncheck("#present--0");
  await page.click("#saved-classes >> text=7A");
  await page.click(".notice >> text=Undo");
  await expect(page.locator("#roster-names li")).toHaveText(["Cy", "Di"]);
  await expect(page.locator("#present--0")).not.toBeChecked();
});

for (const [change, names] of [
  ["an absent pupil is taken out", ["Ada", "Cy"]],
  ["another class is pasted under its name", ["Di", "Ed"]],
]) {
  test(`Start leaves a saved class whole after ${change}`, async ({ page, site }) => {
    const teacher = await new Teacher(page).open(site.plainUrl);
    await page.fill("#roster", "Ada\nBo\nCy");
    await page.fill("#class-name", "7A");
    await page.click("#save-class");
    await teacher.start(names);
    await expect(page.locator(".pupil-name")).toHaveText(names);

    await teacher.reload();
    await page.click("#new-class-game");
    await page.click("#saved-classes >> text=7A");
    await expect(page.locator("#roster-names li")).toHaveText(["Ada", "Bo", "Cy"]);
  });
}

test("Start in a stale tab leaves the class as another tab saved it", async ({ context, site }) => {
  const [stale, fresh] = [await context.newPage(), await context.newPage()];
  await new Teacher(stale).open(site.plainUrl);
  await stale.fill("#roster", "Ada\nBo");
  await stale.fill("#class-name", "7A");
  await stale.click("#save-class");
  await new Teacher(fresh).open(site.plainUrl);
  await fresh.fill("#roster", "Ada\nBo\nCy");
  await fresh.click("#save-class");

  await stale.click("#start-class");
  const { classes } = await stale.evaluate(() => JSON.parse(localStorage["pig:classes"]));
  expect(classes).toEqual([{ name: "7A", roster: "Ada\nBo\nCy" }]);
});

test("a blank score sheet for the chosen game prints on one page", async ({ page, site }) => {
  await new Teacher(page).open(site.plainUrl);
  await page.selectOption("#class-rules", "skunk");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#score-sheet th[scope=col]:visible")).toHaveText([
    "Round",
    ..."SKUNK",
    "Total",
  ]);
  await expect(page.locator("#roster")).toBeHidden();
  for (const paper of [{ format: "A4" }, { format: "Letter", landscape: true }]) {
    const pdf = await page.pdf({ ...paper, margin: { top: "15mm", bottom: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("an unfinished game that Start has replaced can be brought back", async ({ page, site }) => {
  const teacher = await new Teacher(page).open(site.plainUrl);
  await teacher.start(["Ada", "Bo"]);
  await teacher.throws("4");
  await page.click("#new-class-game");
  await teacher.start(["Cy"]);
  await page.click(".notice >> text=Bring it back");
  await expect(page.locator("#round-total")).toHaveText("4");
  await expect(page.locator(".pupil-name")).toHaveText(["Ada", "Bo"]);
});
