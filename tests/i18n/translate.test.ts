// @vitest-environment jsdom

import { afterEach, expect, test } from "vitest";
import { t } from "../../src/i18n/board";
import {
  formatDate,
  formatList,
  formatNumber,
  formatPercent,
  joinSentences,
} from "../../src/i18n/format";
import { languageOf, setLanguage } from "../../src/i18n/language";
import { startAgainst } from "../../src/match/table-setup";
import eveningV1 from "../fixtures/evening-v1.json?raw";
import { openFamily } from "../support/family";
import { messagesOf } from "../support/messages";
import { fakeStorage } from "../support/table";

const speakIn = (code, locale = code) => setLanguage({ code, locale, messages: messagesOf(code) });
afterEach(() => setLanguage({ code: "en", locale: "en", messages: {} }));

test.each([
  ["pt-PT", "pt"],
  ["es-419", "es"],
  ["ZH-Hant-TW", "zh"],
  ["ar_EG", "ar"],
  ["it", undefined],
  ["", undefined],
  ["constructor", undefined],
])("the tag %j is the language %j", (tag, code) => {
  expect(languageOf(tag)).toBe(code);
});

test("Russian and Arabic choose among their own plural forms", () => {
  const formsFor = (code, counts) => {
    const categories = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
    setLanguage({
      code,
      locale: code,
      messages: { "win-count": Object.fromEntries(categories.map((each) => [each, each])) },
    });
    return counts.map((count) => t("win-count", { count })).join(" ");
  };
  expect(formsFor("ru", [1, 3, 5, 11, 21])).toBe("one few many many one");
  expect(formsFor("ar", [0, 1, 2, 3, 11, 100])).toBe("zero one two few many other");
});

test("a name stays text, whatever is in it, and an element stays an element", () => {
  const name = document.createElement("bdi");
  expect(t("same-person", { to: "<b>{from}$&</b>", from: "Al" })).toBe(
    "Is <b>{from}$&</b> the same person as Al?",
  );
  expect(t.parts("name-wins", { name })).toContain(name);
});

test("a name that runs the other way from its sentence is isolated", () => {
  expect(["ليلى", "Zoë 🐷"].map((name) => t("name-wins", { name }))).toEqual([
    "\u2068ليلى\u2069 wins!",
    "Zoë 🐷 wins!",
  ]);
  speakIn("ar");
  expect(t("name-wins", { name: "Zoë" })).toContain("\u2068Zoë\u2069");
});

test("figures are in 0–9 and dates are Gregorian, each written in the region's way", () => {
  speakIn("de");
  expect([
    formatNumber(20_000),
    formatNumber(96.4, 1),
    formatPercent(0.531, 1),
    formatList(["A", "B", "C"]),
  ]).toEqual(["20.000", "96,4", "53,1\u00a0%", "A, B und C"]);
  speakIn("ar", "ar-SA");
  expect([formatNumber(96.4, 1), formatDate("2026-12-25")]).toEqual(["96.4", "25\u00a0ديسمبر"]);
});

test("sentences are joined with a space, but not in Chinese or Japanese", () => {
  expect(joinSentences("One.", false, "Two.")).toBe("One. Two.");
  speakIn("ja");
  expect(joinSentences("一。", "", "二。")).toBe("一。二。");
});

test("an unnamed seat and a level keep their stars in another language, and no word of it is stored", () => {
  speakIn("es");
  const family = openFamily();
  startAgainst(family.table, "easy");
  family.win(0, 0, 1);
  const [spanish] = family.names();
  family.evening.rename({ from: spanish, to: "Ada" });
  family.evening.rename({ from: "Ada", to: spanish });
  expect(JSON.stringify(family.local)).not.toMatch(/Jugador|Cerdo/);
  speakIn("ja");
  expect(openFamily(family).tallies()).toEqual([2, 1]);
});

test("stars that an earlier release counted under English default names show in another language", () => {
  const old = {
    ...JSON.parse(eveningV1),
    lastWinAt: +new Date(2026, 11, 25, 20),
    counts: [{ name: "Player 2", wins: 3 }],
  };
  speakIn("de");
  expect(
    openFamily({ local: fakeStorage({ "pig:evening": JSON.stringify(old) }) }).tallies(),
  ).toEqual([0, 3]);
});
