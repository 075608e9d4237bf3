import { test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { shortenPauses } from "./short-pauses";
import { serveSite } from "./site";

export { expect };

export const test = base.extend({
  context: async ({ context, site }, use) => {
    await context.addInitScript(shortenPauses);
    await context.addInitScript((url) => {
      if (location.href.startsWith(url)) delete Navigator.prototype.serviceWorker;
    }, site.url);
    await use(context);
  },

  /** The production build, under /pig/. It gets no service worker, whose install takes longer than most tests. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the destructuring
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on an uncaught error or a console message, such as the policy's refusal of another host. */
  complaints: [
    async ({ context }, use) => {
      const complaints = { seen: [], expected: /$^/ };
      context.on("weberror", (error) => complaints.seen.push(String(error.error())));
      context.on("console", (message) => complaints.seen.push(message.text()));
      await use(complaints);
      expect(complaints.seen.filter((text) => !complaints.expected.test(text))).toEqual([]);
    },
    { auto: true },
  ],

  /** On plain http, where no cache stands in for a download that a test makes fail. */
  plainPlayer: async ({ page, site, complaints }, use) => {
    complaints.expected = /Failed to load/;
    await use(await new Player(page).open(site.plainUrl));
  },

  player: async ({ page, site }, use) => {
    await use(await new Player(page).open(site.url));
  },
});
