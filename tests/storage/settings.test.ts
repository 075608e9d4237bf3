import { expect, test } from "vitest";
import { parse } from "../../src/storage/format";
import { SETTINGS } from "../../src/storage/settings";
import settingsV2 from "../fixtures/settings-v2.json?raw";
import { fakeStorage, openTable } from "../support/table";

test("version 2 of the settings opens, and is written back with any setting that a later release has added", () => {
  const stored = { ...JSON.parse(settingsV2), addedLater: true };
  const { settings, local } = openTable({
    local: fakeStorage({ "pig:settings": JSON.stringify(stored) }),
  });
  settings.update({ sound: false });
  expect(JSON.parse(local["pig:settings"])).toEqual({
    ...stored,
    sound: false,
    ruleSet: "pig",
    hasRealDice: false,
  });
});

test.each([
  { names: ["Ada"] },
  { moreSeats: Array(5).fill({ name: "", kind: "easy" }) },
  { target: 0 },
  { target: 300, ruleSet: "two-dice" },
  { sound: "yes" },
  { theme: "pink" },
])("settings with %j are damaged", (change) => {
  expect(parse(SETTINGS.schema, JSON.stringify({ version: 1, ...change })).problem).toBe("damaged");
});
