import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readList, textOf } from "../../../src/classroom/lists/read-list";
import "../../support/games";

const namesIn = (text, choices) => readList(text, choices).names;

test.each([
  ["a clean list", "Ada King\nBo\nZoë"],
  [
    "CRLF, blank lines and stray spaces",
    "\ufeff  Ada  King \r\n\r\n\u00a0Bo\t\r\nZoe\u0308\u200b\r\n",
  ],
  ["numbering", "1. Ada King\n2) Bo\n10.Zoë"],
  ["numbering from a word processor", "1.\tAda King\n2.\tBo\n3.\tZoë"],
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
  [
    "an email's To line, wrapped in mid-name",
    "To: Ada\n King <ada@example.org>, Bo\n <bo@example.org>, cy@example.org, Zoë <z@example.org>",
  ],
  [
    "an address after each name",
    "Ada King, ada@example.org\nBo, bo@example.org\nZoë, z@example.org",
  ],
  ["a title", "Class 7B\nAda King\nBo\nZoë"],
  ["a title over one line", "Class 7B\nAda King, Bo, Zoë"],
])("%s gives the same class", (_, text) => {
  expect(namesIn(text)).toEqual(["Ada King", "Bo", "Zoë"]);
});

test.each([
  ["Lovelace, Ada", ["Lovelace, Ada"]],
  [
    "Lovelace, Ada\nKing, Martin, Jr.\nTuring, Alan",
    ["Lovelace, Ada", "King, Martin, Jr.", "Turing, Alan"],
  ],
  ["=1+1\n-2+3\n<b>Al</b>\n12", ["=1+1", "-2+3", "<b>Al</b>", "12"]],
  ['"Bo\nCy', ['"Bo', "Cy"]],
  [" \n", []],
  ["Last,First,Form\nLovelace,Ada,7B", ["Ada Lovelace"]],
  ["Name\tEmail\nAnn Lee\tann@example.org", ["Ann Lee"]],
  ['"Reed, Ana" <a@example.org>, "Okoro, Ben" <b@example.org>', ["Reed, Ana", "Okoro, Ben"]],
  ["To: Ada; Alan;\nGrace; Bo", ["Ada", "Alan", "Grace", "Bo"]],
  ["Ada; Alan;\nGrace; Bo", ["Ada", "Alan", "Grace", "Bo"]],
  ["Ada, Bo, Cy,\nDi, Ed, Flo,\nGus", ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]],
  ["Ada\tKing\tabsent\nBo\tLi\t11\nCy\tOrr\t9", ["Ada King", "Bo Li", "Cy Orr"]],
  ["Details,,Marks\nLast name,First name,Test\nKing,Ada,9\nTotal,,9", ["Ada King"]],
  ["Name,Form\nAda,Oak\nBo,Elm", ["Ada", "Bo"]],
  ["Sam,Lee\nSam,Orr\nSam,Day\nBo,Li", ["Sam Lee", "Sam Orr", "Sam Day", "Bo Li"]],
  ["张伟，王芳，李娜", ["张伟", "王芳", "李娜"]],
  ["١. ليلى", ["ليلى"]],
  ["Vorname\tNachname\nAda\tKing", ["Ada King"]],
])("%j is %j", (text, names) => expect(namesIn(text)).toEqual(names));

const EXPORTS = {
  "Google Classroom": [
    ["Last Name", "First Name", "Email Address", "Fractions", "Essay, part\n2"],
    ["Date", "", "", "1 Dec", "8 Dec"],
    ["Points", "", "", "100", "20"],
    ["King", "Ada", "ada@example.org", "97,5", ""],
    ["Okoro", "Zoë", "zoe@example.org", "Excused", "12"],
  ],
  Moodle: [
    ["First name", "Last name", "ID number", "Institution", "Department", "Email address"],
    ["Ada", "King", "", "Hill School", "Maths", "ada@example.org"],
    ["Zoë", "Okoro", "1002", "Hill School", "Science", "zoe@example.org"],
  ],
  Canvas: [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
    ["    Points Possible", "", "", "", ""],
    ["King, Ada", "101", "s1", "aking", "Maths A"],
    ["Okoro, Zoë", "102", "s2", "zokoro", "Maths B"],
  ],
  "a sheet with a title, and headings that aren't known": [
    ["Luokka 7B", "", "", ""],
    ["Numero", "Etunimi", "Sukunimi", "Luokka"],
    ["1", "Ada", "King", "7B"],
    ["2", "Zoë", "Okoro", "7B"],
  ],
  "a sheet with no headings": [
    ["1001", "Ada", "King", "F", "Oak", "ada@example.org"],
    ["1002", "Zoë", "Okoro", "F", "Oak", "zoe@example.org"],
  ],
};

describe.each(Object.entries(EXPORTS))("an export from %s", (source, rows) => {
  const pupils = source === "Canvas" ? ["King, Ada", "Okoro, Zoë"] : ["Ada King", "Zoë Okoro"];

  test.each([
    ["as CSV", Papa.unparse(rows, { newline: "\n" })],
    ["by Windows", `\ufeff${Papa.unparse(rows)}\r\n`],
    ["with every cell in quotes", Papa.unparse(rows, { quotes: true })],
    ["by a German spreadsheet", `sep=;\r\n${Papa.unparse(rows, { delimiter: ";" })}`],
    ["by copying its cells", Papa.unparse(rows, { delimiter: "\t" })],
  ])("saved %s gives its pupils", (_, text) => expect(namesIn(text)).toEqual(pupils));
});

test("where the guess is wrong, one choice mends it", () => {
  expect(namesIn("Ada,Bo,Cy\nDi,Ed,Flo", { isList: true })).toEqual([
    "Ada",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
  ]);
  expect(namesIn("Etunimi\tSukunimi\nAda\tKing", { hasHeadings: true })).toEqual(["Ada King"]);
  expect(namesIn("Ada\tOak\nBo\tElm", { ticked: [0] })).toEqual(["Ada", "Bo"]);
});

test("no choice puts an address among the names", () => {
  const text = "Ada\tada@example.org\nBo\tbo@example.org";
  for (const choices of [{ ticked: [0, 1] }, { isList: true }])
    expect(namesIn(text, choices)).toEqual(["Ada", "Bo"]);
});

test.each([
  ["word ".repeat(20), /too long for a name/],
  ["word ".repeat(500_000), /over 200,000 characters/],
  ["Ada\n".repeat(201), /201 pupils.*most is 40/],
  ["a@example.org\nb@example.org", /no names/],
])("a list that can't be used names the cause (%#)", (text, cause) => {
  expect(readList(text).fault).toMatch(cause);
});

test("property: the names that are stored are read back as they were", () => {
  const anyName = fc.constantFrom(
    "Ada",
    "Lovelace, Ada",
    "King, Martin, Jr.",
    'Bo "B" Li',
    "Cy; Di",
    "ليلى",
    "=1+1",
    "Sam 2",
  );
  fc.assert(
    fc.property(fc.array(anyName, { maxLength: 5 }), (names) => {
      expect(namesIn(textOf(names))).toEqual(names);
    }),
  );
});
