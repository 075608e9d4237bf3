import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { splitCharacters, numberNamesakes } from "../../src/lib/text";
import { tidyName } from "../../src/match/names";
import "../support/games";

function withoutSegmenter(text) {
  vi.stubGlobal("Intl", {});
  const characters = splitCharacters(text);
  vi.unstubAllGlobals();
  return characters;
}

test.each(["Zoe\u0308", "👩‍👩‍👧‍👦👍🏽", "🇫🇷🇩🇪", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "ليلى", "लक्ष्मी", "น้ำ", "1️⃣"])(
  "with no segmenter, %s is counted the same",
  (name) => expect(withoutSegmenter(name)).toEqual(splitCharacters(name)),
);

test("property: with no segmenter, no part of a name is lost", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (name) => withoutSegmenter(name).join("") === name),
  );
});

test("a name can't force a direction on the words after it", () => {
  expect(tidyName("\u202eAnn\u2067")).toBe("Ann");
});

test("namesakes are numbered from the second, and no two get one label, even if a name looks numbered", () => {
  expect(numberNamesakes(["Sam", "Bo", "sam", "Sam"])).toEqual(["Sam", "Bo", "sam (2)", "Sam (3)"]);
  expect(new Set(numberNamesakes(["Sam", "Sam", "Sam (2)"])).size).toBe(3);
});
