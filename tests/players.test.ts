import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { charactersOf } from "../src/players";
import "./support/games";

function withoutSegmenter(text) {
  vi.stubGlobal("Intl", {});
  const characters = charactersOf(text);
  vi.unstubAllGlobals();
  return characters;
}

test.each(["Zoe\u0308", "👩‍👩‍👧‍👦👍🏽", "🇫🇷🇩🇪", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "ليلى", "लक्ष्मी", "น้ำ", "1️⃣"])(
  "with no segmenter, %s is counted the same",
  (name) => expect(withoutSegmenter(name)).toEqual(charactersOf(name)),
);

test("property: with no segmenter, no part of a name is lost", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (name) => withoutSegmenter(name).join("") === name),
  );
});
