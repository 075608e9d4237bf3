import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "../../src/storage/format";
import { formatLabLink, LAB_SETUP, parseLabLink } from "../../src/storage/lab-setup";
import { encodeLink } from "../../src/storage/links/link";

const fixture = (name) => readFileSync(`tests/fixtures/classroom/${name}`, "utf8").trim();
const SETUP = {
  game: "two-dice",
  rule: "roll-times",
  number: 3,
  entries: "Zoë: hold at 25\nperfect",
  gamesAPair: 100,
};

test("version 1 of the stored set-up opens", () => {
  expect(parse(LAB_SETUP.schema, fixture("lab-v1.json")).value).toEqual(SETUP);
});

test("version 1 of a link opens, and changes only its own experiment's set-up", () => {
  const opened = fixture("lab-links-v1.txt")
    .split("\n")
    .map((link) => parseLabLink(link, LAB_SETUP.empty).value);
  expect(opened).toEqual([
    {
      experiment: "lab",
      setup: { ...LAB_SETUP.empty, game: "two-dice", rule: "roll-times", number: 3 },
    },
    { experiment: "due", setup: LAB_SETUP.empty },
    {
      experiment: "tournament",
      setup: { ...LAB_SETUP.empty, entries: SETUP.entries, gamesAPair: 100 },
    },
  ]);
});

test("only a tournament's link holds what was typed", () => {
  const holdsEntries = (name) =>
    parseLabLink(formatLabLink(name, SETUP), LAB_SETUP.empty).value.setup.entries === SETUP.entries;
  expect(["lab", "due", "tournament"].filter(holdsEntries)).toEqual(["tournament"]);
});

test.each([
  [formatLabLink("lab", SETUP).slice(0, -9), "cut"],
  [encodeLink("lab", { version: 1, experiment: "lab", rule: "roll-times", number: 31 }), "altered"],
  [encodeLink("lab", { version: 1, experiment: "lab", game: "constructor" }), "altered"],
  [encodeLink("lab", { version: 1, experiment: "tournament", gamesAPair: 1e9 }), "altered"],
  [encodeLink("lab", { version: 1, experiment: "other" }), "altered"],
  [encodeLink("lab", { version: 2 }), "newer"],
])("the link %s is refused as %s", (link, problem) => {
  expect(parseLabLink(link, SETUP)).toEqual({ problem });
});
