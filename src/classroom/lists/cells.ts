// Cuts a pasted class list into rows of cells. Which of those are names is for columns.ts to say.

import Papa from "papaparse";
import { tidyText } from "../../lib/text";

export type Row = readonly string[];

export interface Cells {
  readonly rows: readonly Row[];
  /** True if each cell seems to be a pupil, and false if each row does. */
  readonly isList: boolean;
}

const DELIMITERS = ["\t", ";", ","];
/** A character that no list has, so that each line is parsed as one cell. */
const NO_DELIMITER = "\u0001";
const LINE_BREAK = /\r\n|[\r\v\u0085\u2028\u2029]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const OTHER_SCRIPTS_COMMA = /[，、،] */g;
const OTHER_SCRIPTS_SEMICOLON = /[；؛] */g;
const EMAIL_LABEL = /^\s*(?:to|b?cc): */i;
/** The line with which a CSV file may tell Excel its delimiter. */
const EXCEL_HINT = /^sep=.\n/i;
const BRACKETED_ADDRESS = /<[^<>\s@]+@[^<>\s]+>/;
/** In an email's To line, an address is where one pupil ends. */
const END_OF_RECIPIENT = /(?:<[^<>\s@]+@[^<>\s]+>|(?:^|\s)[^<>\s@,;]+@[^<>\s,;]+) *[,;]?/g;
/** "1. ", "٢) ", "3 - " or a bullet. A name that is only a number is left as it is. */
const NUMBERING = /^ *(?:[(#]?\p{Nd}{1,3}(?: *[.):．] *| +[-–] +| +)|[-–*•·] +)(?=[^\p{Nd}\s,;])/u;
/** Such as "Lovelace, Ada". A spreadsheet puts no space after its commas. */
const SURNAME_FIRST = /^(?!.* and )[^,@\p{Nd}]+, [^,@\p{Nd}]+$/u;

export function splitCells(pasted: string): Cells {
  const text = tidyPasted(pasted);
  const unlabelled = text.replace(EMAIL_LABEL, "");
  if (BRACKETED_ADDRESS.test(text)) return { rows: splitRecipients(unlabelled), isList: true };
  const lines = unlabelled
    .split("\n")
    .filter((line) => line.trim())
    .map(withoutNumbering);
  const delimiter = DELIMITERS.find((each) => splitsMostLines(lines, each)) ?? NO_DELIMITER;
  const rows = parseRows(lines.join("\n"), delimiter);
  return {
    rows,
    isList: unlabelled !== text || isTypedList(lines, delimiter) || seemsAList(rows, delimiter),
  };
}

export function withoutNumbering(text: string): string {
  return text.replace(NUMBERING, "");
}

function tidyPasted(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(LINE_BREAK, "\n")
    .replace(EXCEL_HINT, "")
    .replace(OTHER_SCRIPTS_COMMA, ",")
    .replace(OTHER_SCRIPTS_SEMICOLON, ";");
}

/** Splits an email's To line into names. Its line breaks can fall in mid-name. */
function splitRecipients(text: string): Row[] {
  const oneLine = text.replace(/\s+/g, " ").replace(END_OF_RECIPIENT, ";");
  return parseRows(
    oneLine
      .split(";")
      .map((part) => part.trim())
      .join(";"),
    ";",
  );
}

function splitsMostLines(lines: readonly string[], delimiter: string): boolean {
  const candidates = lines.filter((line) => delimiter !== "," || !SURNAME_FIRST.test(line));
  const parted = parseRows(candidates.join("\n"), delimiter).filter((row) => row.length > 1);
  return parted.length > 0 && parted.length >= lines.length / 2;
}

/** Parses rows of cells. An unclosed quote would swallow later lines, so it counts as text. */
function parseRows(text: string, delimiter: string): Row[] {
  const config = { delimiter, newline: "\n", skipEmptyLines: "greedy" } as const;
  const quoted = Papa.parse<string[]>(text, config);
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { ...config, quoteChar: "\0" }) : quoted;
  return data.map((row) => row.map(tidyText));
}

/** Whether commas were typed: a person puts a space after each, and a spreadsheet doesn't. */
function isTypedList(lines: readonly string[], delimiter: string): boolean {
  const text = lines.join("\n");
  return delimiter === "," && text.includes(", ") && !/[@"\p{Nd}]/u.test(text);
}

/** Whether each cell is a pupil: there is one row, or the rows are uneven, as if typed. */
function seemsAList(rows: readonly Row[], delimiter: string): boolean {
  const wide = rows.filter((row) => row.length > 1);
  if (wide.length === 0) return false;
  if (delimiter === "\t") return rows.length === 1;
  const asWideAsFirst = wide.filter((row) => row.length === wide[0].length);
  return wide.length === 1 || asWideAsFirst.length <= wide.length * (2 / 3);
}
