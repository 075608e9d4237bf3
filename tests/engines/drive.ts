// The same few ways to work the page, whatever drives the browser. Screenshots go to test-results/engines.

import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { countPips } from "../support/count-pips";
import { LOADED_DICE } from "../support/loaded-dice";
import { TSX_HELPER } from "../support/player";
import { eventually } from "./eventually";

const PICTURES = "test-results/engines";

const WATCH_FOR_ERRORS = `
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => errors.push(type + ": " + (event.message ?? event.reason)));
  }
`;

export function drive(browser, engine) {
  const run = (statements) => browser.evaluate(`(() => { ${statements} })()`);
  const of = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const waitFor = (selector) => eventually(selector, () => browser.evaluate(`!!${of(selector)}`));
  const loadDice = (faces) => run(`loadedDice.push(${[...faces]})`);
  const ready = () => waitFor("[data-phase=ready], [data-phase=over]");

  return {
    run,
    waitFor,
    loadDice,
    ready,
    read: (selector) => browser.evaluate(`${of(selector)}.textContent`),
    colorOf: (selector) => browser.evaluate(`getComputedStyle(${of(selector)}).backgroundColor`),
    call: (reader) => browser.evaluate(`(${reader})()`),
    fill: (selector, value) =>
      run(`
        const field = ${of(selector)};
        field.value = ${JSON.stringify(value)};
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      `),
    async pips() {
      await sleep(500);
      const picture = Buffer.from(await browser.screenshot()).toString("base64");
      return browser.evaluate(`(${countPips})("${picture}")`);
    },
    async prepare(sign) {
      await (sign ? waitFor(sign) : ready());
      await run(TSX_HELPER + LOADED_DICE + WATCH_FOR_ERRORS);
    },
    async roll(faces) {
      for (const face of faces) {
        await loadDice(face);
        await browser.click("#roll");
        await waitFor(":is([data-phase=ready], [data-phase=over], [data-phase=waiting])");
      }
    },
    async photograph(name) {
      await sleep(500);
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(`${PICTURES}/${engine}-${name}.png`, await browser.screenshot());
    },
  };
}
