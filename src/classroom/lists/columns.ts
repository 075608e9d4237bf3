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
  return columns.filter(
    ({ values }) => values.length > 0 && !isMostly(values, (value) => value.includes("@")),
  );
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
  const columnsOfData = row
    .map((_, index) => listValues(below, index))
    .filter(
      (values, index) =>
        row[index] && values.length > 0 && values.every((value) => DIGIT_OR_AT.test(value)),
    );
  const isClearlyData =
    columnsOfData.length > 1 || columnsOfData.some(([value]) => value.includes("@"));
  return isClearlyData && !row.some((cell) => cell.includes("@") || /^\p{Nd}/u.test(cell));
}

/** Names have letters and no digits, and vary more than forms or genders do. */
function looksLikeNames({ values }: Column): boolean {
  const isVaried = values.length === 1 || new Set(values).size > Math.max(values.length / 4, 1);
  return (
    isVaried &&
    isMostly(
      values,
      (value) => /\p{L}/u.test(value) && !DIGIT_OR_AT.test(value) && !/^[a-z]$/i.test(value),
    )
  );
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
