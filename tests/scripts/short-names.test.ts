import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIELDS_THAT_TRAVEL, namesToShorten, sourcesFrom } from "../../scripts/build/short-names";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(ending) && !path.startsWith("classroom"))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"));

test("a member is shortened, unless the browser, a string or stored data has its name", () => {
  const source = `interface A { ownField: 1; textContent: 1; inText: 1; savedAt: 1 } f("inText");`;
  expect(namesToShorten([source])).toEqual(["ownField"]);
  expect(FIELDS_THAT_TRAVEL).toContain("savedAt");
});

test("no field of any stored sample is shortened", () => {
  const samples = filesIn("tests/fixtures", ".json").join();
  const fields = new Set([...samples.matchAll(/"(\w+)\\?": ?/g)].map(([, name]) => name));
  expect(fields).toContain("seatChanges");
  expect(namesToShorten(sourcesFrom("src/main.ts")).filter((name) => fields.has(name))).toEqual([]);
});
