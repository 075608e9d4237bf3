import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pigStrip, STRIP_PATH } from "../../scripts/pig-strip";

test("the classroom's pigs are the game's: npm run icons redraws them", () => {
  expect(readFileSync(STRIP_PATH, "utf8")).toBe(pigStrip());
});
