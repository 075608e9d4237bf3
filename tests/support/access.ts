import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .setLegacyMode() // The page has no frames, so axe needs no helper page.
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** Neither the page nor an open dialog scrolls sideways. */
export async function expectNoSidewaysScroll(page) {
  const overflows = await page.$$eval("html, dialog[open] > *", (parts) =>
    parts.map((part) => part.scrollWidth - part.clientWidth),
  );
  expect(Math.max(...overflows)).toBe(0);
}
