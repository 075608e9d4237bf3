import { runRandomActions } from "./random-run";
import { expect, test } from "../support/browser";

test("400 random actions in two tabs agree with the referee", async ({ context, site }) => {
  const { finished, ...moves } = await runRandomActions(context, site.url, { count: 400, seed: 2 });
  expect(finished).toBeGreaterThan(2);
  expect(Math.min(moves.daily, moves.byLink, moves.largeTables)).toBeGreaterThan(0);
});
