import { expect, test } from "../support/browser";
import { runRandomActions } from "./random-run";

test("150 random actions in two tabs agree with the referee", async ({ context, site }) => {
  const { finished, ...moves } = await runRandomActions(context, site.url, { count: 150, seed: 1 });
  expect(finished).toBeGreaterThan(2);
  expect(Math.min(moves.daily, moves.byLink, moves.largeTables, moves.leavers)).toBeGreaterThan(0);
});
