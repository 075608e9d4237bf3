// Guesses which row of a table has its headings, and which columns have its names.

import type { Row } from "./cells";
import { nameKindOf, type NameKind } from "./headings";

export interface Column {
  readonly index: number;
  /** Its heading or, with none, its first value. */
  readonly label: string;
  readonly kind?: NameKind;
  readonly values: readonly string[];
}

const MOST_TITLE_ROWS = 3;
/** More than this share of a column's values must differ, for them to be names. */
const LEAST_VARIETY = 1 / 4;
const LETTER = /\p{L}/u;
const ONE_LATIN_LETTER = /^[a-z]$/i;
const STARTS_WITH_DIGIT = /^\p{Nd}/u;
const DIGIT_OR_AT = /[@\p{Nd}]/u;

/** Counts the rows before the first pupil's: the headings, and any titles over them. */
export function countHeadingRows(rows: readonly Row[]): number {
  const topRows = rows.slice(0, MOST_TITLE_ROWS + 1);
  const headingRowIndex = topRows.findIndex(hasTwoNameHeadings);
  if (headingRowIndex >= 0) return headingRowIndex + 1;

  const titleRowCount = Math.max(rows.findIndex(hasSeveralCells), 0);
  const [first = [], ...below] = rows.slice(titleRowCount);
  const isHeadings = first.some(nameKindOf) || isWordsOverData(first, below);
  return isHeadings && titleRowCount <= MOST_TITLE_ROWS ? titleRowCount + 1 : 0;
}

/** Such as "First name" and "Surname". */
function hasTwoNameHeadings(row: Row): boolean {
  return row.filter(nameKindOf).length > 1;
}

/** A title has its row to itself. */
function hasSeveralCells(row: Row): boolean {
  return row.filter(Boolean).length > 1;
}

/** Leaves out the columns that are empty, and those of email addresses. */
export function listColumns(rows: readonly Row[], headingRows: number): Column[] {
  const headings = rows[headingRows - 1] ?? [];
  const body = rows.slice(headingRows);
  const width = body.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, index) => {
    const heading = headings[index] ?? "";
    const values = listValues(body, index);
    return { index, label: heading || values[0], kind: nameKindOf(heading), values };
  });
  return columns.filter(({ values }) => values.length > 0 && !isMostly(values, isAddress));
}

/** Picks the columns that hold the names: by their headings, or else by their values. */
export function findNameColumns(columns: readonly Column[]): Column[] {
  const headed = (kind: NameKind): Column | undefined =>
    columns.find((column) => column.kind === kind);
  const [first, last, full] = [headed("first"), headed("last"), headed("full")];
  if (first && last) return [first, last];
  if (full) return last && isSingleWords(full) ? [full, last] : [full];
  return guessNameColumns(columns);
}

/** Takes the first column that looks like names. If those are single words, surnames may follow. */
function guessNameColumns(columns: readonly Column[]): Column[] {
  const [names, next] = columns.filter((column) => column.kind || looksLikeNames(column));
  if (!names) return columns.length === 1 ? [...columns] : [];
  const hasSurnamesBeside = next?.index === names.index + 1 && isSingleWords(names);
  return hasSurnamesBeside ? [names, next] : [names];
}

/** Whether a row is headings over data. One such column isn't enough: a mark may be "absent". */
function isWordsOverData(row: Row, below: readonly Row[]): boolean {
  if (row.some((cell) => isAddress(cell) || STARTS_WITH_DIGIT.test(cell))) return false;
  const headedColumns = row.flatMap((heading, index) =>
    heading ? [listValues(below, index)] : [],
  );
  const dataColumns = headedColumns.filter(isAllData);
  return dataColumns.length > 1 || dataColumns.some(([value]) => isAddress(value));
}

function isAllData(values: readonly string[]): boolean {
  return values.length > 0 && values.every((value) => DIGIT_OR_AT.test(value));
}

function isAddress(value: string): boolean {
  return value.includes("@");
}

/** Names vary more than forms or genders do. */
function looksLikeNames({ values }: Column): boolean {
  const variety = new Set(values).size;
  const isVaried = values.length === 1 || variety > Math.max(values.length * LEAST_VARIETY, 1);
  return isVaried && isMostly(values, looksLikeName);
}

/** A name has letters and no digits. A single letter is more likely a grade. */
function looksLikeName(value: string): boolean {
  return LETTER.test(value) && !DIGIT_OR_AT.test(value) && !ONE_LATIN_LETTER.test(value);
}

function isSingleWords({ values }: Column): boolean {
  return isMostly(values, (value) => !value.includes(" "));
}

function listValues(rows: readonly Row[], index: number): string[] {
  return rows.map((row) => row[index]).filter(Boolean);
}

function isMostly(values: readonly string[], test: (value: string) => boolean): boolean {
  return values.filter(test).length > values.length / 2;
}
