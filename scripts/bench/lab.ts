// The longest task that each of the lab's heaviest jobs puts on the page.

import { Teacher } from "../../tests/support/teacher";
import { report, round } from "./report";
import { onStage, takeSeen, watchedPage } from "./stage";

const FORTY = Array.from(
  { length: 40 },
  (_, entry) => `Table ${entry}: hold at ${10 + entry} + (theirs - mine) / 8`,
);

const JOBS = {
  "Opening the lab": (page) => page.click("#lab"),
  "100,000 turns": (page) => page.click("#run--100000"),
  "Two dice, holding at 100": async (page) => {
    await page.selectOption("#lab-game", "two-dice");
    await page.fill("#stop-number", "100");
    await page.click("#run--100000");
  },
  "Showing the exact answer": (page) => page.check("#show-exact"),
  "100,000 runs to a 1": async (page) => {
    await page.click("#due");
    await page.click("#run--100000");
  },
  "40 entries, 1,000 games a pair": async (page) => {
    await page.click("#tournament");
    // As one paste. Playwright's `fill` would type it line by line within one task.
    await page.$eval(
      "#entries",
      (field, text) => {
        field.value = text;
        field.dispatchEvent(new Event("input"));
      },
      FORTY.join("\n"),
    );
    await page.selectOption("#games-a-pair", "1000");
    await page.click("#run-tournament");
    await page.waitForFunction(() => document.getElementById("duel--39-0"));
  },
  "Hiding their exact answers": (page) => page.click("#show-exact"),
};

export function benchLab() {
  return onStage(async ({ browser, urls }) => {
    const { page } = await watchedPage(browser, { viewport: { width: 1280, height: 720 } });
    await new Teacher(page).open(urls.pig);
    await page.waitForTimeout(2000);
    await takeSeen(page);
    const rows = [];
    for (const [job, run] of Object.entries(JOBS)) {
      await run(page);
      await page.waitForTimeout(1000);
      const { longTasks } = await takeSeen(page);
      rows.push({ job, "tasks over 50 ms": longTasks.map((ms) => round(ms, 0)).join() || "none" });
    }
    report("The lab's long tasks", rows);
  });
}
