// @vitest-environment jsdom

import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n/language";
import { ENGLISH, ENGLISH_FILES, formsOf, messagesOf } from "../support/messages";

const IDS = Object.keys(ENGLISH);
const filesEnding = (ending) =>
  readdirSync("src", { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => `src/${path}`);
const argumentsOf = (message) =>
  [
    ...new Set(
      formsOf(message)
        .join()
        .match(/(?<=\{)\w+(?=\})/g),
    ),
  ].sort();

describe.each(Object.keys(LANGUAGES))("%s", (code) => {
  const each = (isWrong) =>
    Object.entries(messagesOf(code)).filter(
      ([id, message]) => id in ENGLISH && isWrong(message, id),
    );

  test("has every message, and no other", () => {
    expect(Object.keys(messagesOf(code)).sort()).toEqual(IDS.toSorted());
  });

  test("has no empty text, and no brace that is not round an argument", () => {
    const isReadable = (form) =>
      typeof form === "string" && form.trim() && !/[{}]/.test(form.replace(/\{\w+\}/g, ""));
    expect(each((message) => !formsOf(message).every(isReadable))).toEqual([]);
  });

  test("has the same arguments as the English", () => {
    expect(
      each((message, id) => argumentsOf(message).join() !== argumentsOf(ENGLISH[id]).join()),
    ).toEqual([]);
  });

  test("has each of its plural categories, wherever it or the English has any, and only where there is a count", () => {
    const categories = new Intl.PluralRules(code)
      .resolvedOptions()
      .pluralCategories.toSorted()
      .join();
    const isWrong = (message, id) => {
      const [isPlural, mayBePlural] = [
        typeof ENGLISH[id] !== "string",
        argumentsOf(ENGLISH[id]).includes("count"),
      ];
      if (typeof message === "string") return isPlural && categories !== "other";
      return !(isPlural || mayBePlural) || Object.keys(message).sort().join() !== categories;
    };
    expect(each(isWrong)).toEqual([]);
  });
});

/** Each id that the markup names, with the English that stands there. */
const IN_MARKUP = ["index.html", "classroom.html", ...filesEnding(".html")].flatMap((path) => {
  const page = new DOMParser().parseFromString(readFileSync(path, "utf8"), "text/html");
  return [...page.querySelectorAll("*")].flatMap((part) =>
    part
      .getAttributeNames()
      .filter((name) => /^data-t(-|$)/.test(name))
      .map((name) => {
        const ownText = [...part.childNodes]
          .filter((node) => node instanceof Text)
          .map(({ data }) => data)
          .join(" ");
        const text = name === "data-t" ? ownText : part.getAttribute(name.replace("data-t-", ""));
        return [part.getAttribute(name), text.replace(/\s+/g, " ").trim()];
      }),
  );
});

const program = ts.createProgram(
  filesEnding(".ts"),
  ts.getParsedCommandLineOfConfigFile("tsconfig.json", {}, ts.sys).options,
);

const checker = program.getTypeChecker();

/** Each call that formats a message, with the ids that the type checker says it can be given. */
const CALLS = filesEnding(".ts").flatMap((path) => callsIn(program.getSourceFile(path)));

function callsIn(node) {
  const inside = node.getChildren().flatMap(callsIn);
  if (!ts.isCallExpression(node) || !/^t(\.parts)?$/.test(node.expression.getText())) return inside;
  const [id, values] = node.arguments;
  const type = checker.getTypeAtLocation(id);
  const given =
    values &&
    checker
      .getTypeAtLocation(values)
      .getProperties()
      .map(({ name }) => name);
  return [...inside, { ids: (type.types ?? [type]).map(({ value }) => value), given: given ?? [] }];
}

test("no id is in two of the English files", () => {
  expect(ENGLISH_FILES.flatMap(Object.keys)).toEqual(IDS);
});

test("the markup has the English of each message that it names", () => {
  expect(IN_MARKUP.length).toBeGreaterThan(150);
  expect(IN_MARKUP.filter(([id, text]) => ENGLISH[id] !== text)).toEqual([]);
});

test("every message is used", () => {
  const used = new Set([...IN_MARKUP.map(([id]) => id), ...CALLS.flatMap(({ ids }) => ids)]);
  expect(IDS.filter((id) => !used.has(id))).toEqual([]);
});

test("each call gives all the values that its message needs", () => {
  const needsOf = (id) => [
    ...argumentsOf(ENGLISH[id]),
    ...(typeof ENGLISH[id] === "string" ? [] : ["count"]),
  ];
  // The lab's reasons come with their values, and have tests of their own.
  const missing = CALLS.filter(({ ids }) => !ids[0].startsWith("reason-")).flatMap(
    ({ ids, given }) =>
      ids.flatMap((id) =>
        needsOf(id)
          .filter((name) => !given.includes(name))
          .map((name) => `${id}: ${name}`),
      ),
  );
  expect(missing).toEqual([]);
});
