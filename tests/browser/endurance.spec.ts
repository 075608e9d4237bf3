import { runRandomActions } from "../endurance/random-run";
import { expect, test } from "./fixtures";

test("400 random actions agree with the referee", async ({ page, site }) => {
  const { finished } = await runRandomActions(page, site.url, { count: 400, seed: 2 });
  expect(finished).toBeGreaterThan(2);
});
