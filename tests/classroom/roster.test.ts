import { expect, test } from "vitest";
import { readRoster } from "../../src/classroom/roster";
import { numberNamesakes } from "../../src/lib/text";

test.each([
  ["a clean list", "Ada King\nBo\nZoë"],
  [
    "CRLF, blank lines and stray spaces",
    "\ufeff  Ada  King \r\n\r\n\u00a0Bo\t\r\nZoe\u0308\u200b\r\n",
  ],
  ["numbering", "1. Ada King\n2) Bo\n10.Zoë"],
  ["bullets", "- Ada King\n• Bo\n* Zoë"],
  ["two columns", "Ada\tKing\nBo\t\nZoë"],
  ["a column of numbers, under a heading", "No.\tFirst name\tSurname\n1\tAda\tKing\n2\tBo\n3\tZoë"],
  ["a heading with an empty column", "Forename\tSurname\tForm\nAda\tKing\t\nBo\nZoë"],
  ["one line with commas", "Ada King, Bo,Zoë,\n"],
  ["a numbered line", "1. Ada King, 2. Bo, 3. Zoë"],
  ["a sentence", "Ada King, Bo and Zoë"],
  ["a wrapped line", "Ada King, , Bo, Zoë,\n"],
  ["a spreadsheet's row", "Ada King\tBo\tZoë"],
  ["an email's addresses", '"Ada King" <ada@example.org>; Bo <bo@example.org>; Zoë'],
])("%s gives the same class", (_, text) => {
  expect(readRoster(text)).toEqual({ names: ["Ada King", "Bo", "Zoë"] });
});

test.each([
  ["Lovelace, Ada", ["Lovelace, Ada"]],
  [
    "Lovelace, Ada\nKing, Martin, Jr.\nTuring, Alan",
    ["Lovelace, Ada", "King, Martin, Jr.", "Turing, Alan"],
  ],
  ["=1+1\n-2+3\n<b>Al</b>\n12", ["=1+1", "-2+3", "<b>Al</b>", "12"]],
  [" \n", []],
])("%j is read as it stands", (text, names) => expect(readRoster(text)).toEqual({ names }));

test("two pupils of one name stay apart", () => {
  expect(numberNamesakes(readRoster("Sam\nBo\nSam").names)).toEqual(["Sam", "Bo", "Sam (2)"]);
});

test("forty pupils are taken, and the cause is named for any more", () => {
  expect(readRoster("Ada\n".repeat(40)).names).toHaveLength(40);
  expect(readRoster("Ada\n".repeat(41)).fault).toMatch(/41 pupils.*most is 40/);
  expect(readRoster("word ".repeat(20)).fault).toMatch(/too long for a name/);
  expect(readRoster("word ".repeat(500_000)).fault).toMatch(/too much text/);
});
