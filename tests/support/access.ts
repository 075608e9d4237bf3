import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const AXE = "node_modules/axe-core/axe.min.js";
/** Every rule still runs, but axe spends no time on describing what passes. */
const OPTIONS = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };

export async function expectNoViolations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(readFileSync(AXE, "utf8"));
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    OPTIONS,
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** Neither the page nor an open dialog scrolls sideways. */
export async function expectNoSidewaysScroll(page) {
  const overflows = await page.$$eval("html, dialog[open] > *", (parts) =>
    parts.map((part) => part.scrollWidth - part.clientWidth),
  );
  expect(Math.max(...overflows)).toBe(0);
}
