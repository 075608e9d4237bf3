import { expect, test } from "../support/browser";
import { Player } from "../support/player";

/** Runs in the page: takes away what Safari 15.4, Chrome 109 or Firefox 115 lacks. */
function age() {
  for (const name of ["with", "toSorted", "toReversed", "toSpliced"]) delete Array.prototype[name];
  for (const [owner, name] of [
    [Intl, "Segmenter"],
    [Object, "groupBy"],
    [Promise, "withResolvers"],
    [AbortSignal, "timeout"],
    [URL, "canParse"],
    [window, "scheduler"],
    [window, "requestIdleCallback"],
    [Document.prototype, "adoptedStyleSheets"],
  ])
    delete owner[name];
  window.CSSStyleSheet = undefined;
}

test("in an older browser, a game is renamed, played, reviewed and listed", async ({
  page,
  site,
}) => {
  await page.addInitScript(age);
  const player = await new Player(page).open(site.url);
  await player.enter("#name--0", "👩‍👩‍👧‍👦".repeat(25));
  await expect(page.locator("#name--0")).toHaveValue("👩‍👩‍👧‍👦".repeat(24));
  await page.click(".notice >> text=OK");
  await player.enter("#target", 12);
  await page.check("#coach");
  await player.play("6H4H6");
  await page.click("#games");
  await page.click("#game-list button");
  await expect(page.locator("#verdict")).toContainText("won");
  await expect(page.locator("#review-dialog")).toHaveCSS("flex-direction", "column");
});

test("anything older gets a plain message", async ({ page, site }) => {
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.locator("#roll")).toBeHidden();
});
