import { test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { shortenPauses } from "./short-pauses";
import { serveSite } from "./site";

export { expect };

export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(shortenPauses);
    await use(context);
  },

  /** The production build, under /pig/. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the destructuring
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on an uncaught error, a console message or a request to another host. */
  complaints: [
    async ({ context }, use) => {
      const complaints = { seen: [], expected: /$^/ };
      context.on("weberror", (error) => complaints.seen.push(String(error.error())));
      context.on("console", (message) => complaints.seen.push(message.text()));
      context.on("request", (request) => {
        const isOwn = /^(blob:)?http:\/\/(127\.0\.0\.1|pig\.test):/.test(request.url());
        if (!isOwn) complaints.seen.push(`Requested ${request.url()}`);
      });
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

  /** With no service worker, whose install takes longer than most tests. Others open their own page. */
  player: async ({ page, site }, use) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await use(await new Player(page).open(site.url));
  },
});
