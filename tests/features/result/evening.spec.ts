import { expect, test } from "../../support/browser";
import { setDate } from "../../support/date";
import { openWay, Player } from "../../support/player";
import { stopClock } from "../../support/stopped-clock";

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  timezoneId: "UTC",
});

/** Each card's name, with its wins if it shows any. */
function expectCards(page, ...cards) {
  const read = () =>
    page.$$eval("[id^=name--]", (fields) =>
      fields.map(({ value }, seat) =>
        `${value} ${document.querySelector(`#tally--${seat}`)?.textContent ?? ""}`.trim(),
      ),
    );
  return expect.poll(read).toEqual(cards);
}

/** Each row of the result: the name, any final score, and the wins. */
function expectResult(page, ...rows) {
  const read = () =>
    page.$$eval(".ranking li", (all) =>
      all.map((row) =>
        [...row.querySelectorAll("bdi, b")].map((part) => part.textContent).join(" "),
      ),
    );
  return expect.poll(read).toEqual(rows);
}

test("a family's evening, by touch", async ({ page, player }) => {
  const tap = async (button) => {
    // A finger's next tap comes later than a double tap's would.
    await page.waitForTimeout(360);
    await page.tap(button);
  };
  const play = (moves) => player.play(moves, (button) => page.tap(`#${button}`));
  const type = (name) => page.keyboard.type(`${name}\n`);

  await setDate(page, new Date("2026-12-26T23:00:00Z"));
  await player.enter("#target", 6);
  await tap("#play");
  await tap("#way-together summary");
  await tap("#seat-name--0");
  for (const name of ["Mia", "Dad"]) await type(name);
  for (const name of ["Grandmamma", "Ela"]) {
    await tap("#add-player");
    await type(name);
  }
  await tap("#sit-down");
  await expectCards(page, "Mia", "Dad", "Grandmamma", "Ela");

  await play("H6");
  await tap("#rematch");
  await expectCards(page, "Mia", "Dad 1", "Grandmamma", "Ela");
  await play("HH6");
  await expect(page.locator("#headline")).toHaveText("Ela wins!");
  await expectResult(page, "Ela 6 1", "Mia 0 0", "Dad 0 1", "Grandmamma 0 0");
  const cut = await page.$$eval(".ranking li bdi", (names) =>
    names.map((name) => name.scrollWidth - name.clientWidth),
  );
  expect(cut).toEqual([0, 0, 0, 0]);

  await tap("#rematch");
  await play("2HH");
  await tap("#play");
  await tap("#way-together summary");
  await tap("#remove-player--1");
  await expect(page.locator("#comings-and-goings")).toContainText("Steady Pig finishes for Dad.");
  await tap("#sit-down");
  await expect(page.locator("#kind--1")).toHaveValue("steady");
  await player.loadDice("1");
  await tap("#hold");
  await play("H6");
  await expectResult(page, "Ela 6 2", "Grandmamma 2 0", "Mia 0 0", "Steady Pig 0 0", "Dad 1");
  await tap("#rematch");
  await expectCards(page, "Mia", "Grandmamma", "Ela 2");

  await player.enter("#name--2", "Ella");
  await tap("#same-person");
  await player.reload();
  await expectCards(page, "Mia", "Grandmamma", "Ella 2");
  await setDate(page, new Date("2026-12-27T00:30:00Z"));
  await play("6");
  await expectResult(page, "Mia 6 1", "Grandmamma 0 0", "Ella 0 2", "Dad 1");

  await tap("#play");
  await tap("#way-together summary");
  await tap("#add-player");
  await type("dad ");
  await tap("#sit-down");
  await expectCards(page, "Mia 1", "Grandmamma", "Ella 2", "dad 1");

  await setDate(page, new Date("2026-12-27T19:00:00Z"));
  await player.reload();
  await expectCards(page, "Mia", "Grandmamma", "Ella", "dad");
});

test("a win doesn't show on the card before the die lands", async ({ page, player }) => {
  await player.enter("#target", 8);
  await player.play("4HH");
  await player.withMotion();
  await page.evaluate(stopClock);
  await player.loadDice("6");
  await page.tap("#roll");
  await expectCards(page, "Player 1", "Player 2");
  await page.evaluate(() => window.passTime(600));
  await expectCards(page, "Player 1 1", "Player 2");
});

test("one press clears the wins, and one undoes that", async ({ page, player }) => {
  await player.enter("#target", 5);
  await player.play("6");
  await expectCards(page, "Player 1 1", "Player 2");
  await expect(page.locator("#wins--0")).toBeHidden();
  await page.click("#rematch");
  await player.play("H6");
  await page.waitForSelector("#wins--0");
  await openWay(page, "together");
  await page.click("#clear-table-wins");
  await expectCards(page, "Player 1", "Player 2");
  await page.click("text=Undo");
  await expectCards(page, "Player 1 2", "Player 2");
  await expect(page.locator("#clear-table-wins")).toBeVisible();
});

test("24 emoji, a blank name and right-to-left text break no row", async ({ page, player }) => {
  await player.enter("#target", 5);
  await openWay(page, "together");
  await page.click("#add-player");
  for (const [seat, name] of ["🐷".repeat(24), "", "ليلى محمد عبد الرحمن"].entries())
    await player.enter(`#seat-name--${seat}`, name);
  await page.keyboard.press("Escape");
  await player.play("6");
  await page.click("#rematch");
  await player.play("6");
  await page.waitForSelector("#wins--0");
  const overflows = await page.$$eval(".player, .ranking, .ranking li, html", (parts) =>
    parts.map((part) => part.scrollWidth - part.clientWidth),
  );
  expect(overflows).toEqual(Array(8).fill(0));
});

test.describe("typing over a name that has a star", () => {
  const question = (page) => page.locator(".notice p");

  test.beforeEach(async ({ page, player }) => {
    await player.enter("#target", 10);
    await player.enter("#name--0", "Tomm");
    await player.play("66");
    await page.click("#new-game");
    await player.enter("#name--0", "Tom");
    await expect(question(page)).toHaveText("Is Tom the same person as Tomm?");
  });

  test("asks without stopping play, and Yes brings the star over", async ({ page, player }) => {
    await player.play("2H");
    await expectCards(page, "Tom", "Player 2");
    await page.click("#same-person");
    await expectCards(page, "Tom 1", "Player 2");
    await expect(question(page)).toBeHidden();
  });

  test("asks once, and after No the result lists both names", async ({ page, player }) => {
    await page.click(".notice >> text=No");
    await player.play("66");
    await expectResult(page, "Tom 10 1", "Player 2 0 0", "Tomm 1");
    await expect(question(page)).toBeHidden();
  });

  test("follows a second correction, and stops asking if the old name takes another seat", async ({
    page,
    player,
  }) => {
    await player.enter("#name--0", "Thomas");
    await expect(question(page)).toHaveText("Is Thomas the same person as Tomm?");
    await player.enter("#name--1", "Tomm");
    await expect(question(page)).toBeHidden();
    await expectCards(page, "Thomas", "Tomm 1");
  });

  test("is not asked about whoever a resumed game puts in that seat", async ({ page, player }) => {
    await player.play("2H");
    await page.click("#new-game");
    await player.enter("#name--0", "Eve");
    await page.click("#resume");
    await expectCards(page, "Tom", "Player 2");
    await expect(question(page)).toBeHidden();
  });

  test("leaves two names that Games can join, and part again", async ({ page, player }) => {
    const names = page.locator("#standings > li > bdi");
    await player.play("66");
    await page.click("#games");
    await page.click("[aria-label='Rename Tomm']");
    await page.keyboard.type("tom\n");
    await expect(names).toHaveText(["Tom", "Player 2"]);
    await expectCards(page, "Tom 2", "Player 2");
    await page.click("text=Undo");
    await expect(names).toHaveText(["Player 2", "Tom", "Tomm"]);
  });
});

test("another tab's win shows on the cards", async ({ page, player, context, site }) => {
  await player.reaches("ready");
  const other = await new Player(await context.newPage()).open(site.url);
  await other.play("6".repeat(17));
  await expectCards(page, "Player 1 1", "Player 2");
});
