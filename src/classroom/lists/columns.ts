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

const MOST_TITLES = 3;
const DATA = /[@\p{Nd}]/u;

/** How many rows come before the first pupil's: the headings, and any titles over them. */
export function countHeadingRows(rows: readonly Row[]): number {
  const twoNames = rows
    .slice(0, MOST_TITLES + 1)
    .findIndex((row) => row.filter(nameKindOf).length > 1);
  if (twoNames >= 0) return twoNames + 1;
  const titles = Math.max(
    rows.findIndex((row) => row.filter(Boolean).length > 1),
    0,
  );
  const [first = [], ...below] = rows.slice(titles);
  const isHeadings = first.some(nameKindOf) || isWordsOverData(first, below);
  return isHeadings && titles <= MOST_TITLES ? titles + 1 : 0;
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

/** Picks the name columns by heading, or else the first that looks like names and its neighbour. */
export function findNameColumns(columns: readonly Column[]): Column[] {
  const [first, last, full] = ["first", "last", "full"].map((kind) =>
    columns.find((column) => column.kind === kind),
  );
  if (first && last) return [first, last];
  if (full) return last && isSingleWords(full) ? [full, last] : [full];
  const [one, next] = columns.filter((column) => column.kind || looksLikeNames(column));
  if (!one) return columns.length === 1 ? [...columns] : [];
  return next?.index === one.index + 1 && isSingleWords(one) ? [one, next] : [one];
}

/** Whether a row is headings over data. One such column isn't enough: a mark may be "absent". */
function isWordsOverData(row: Row, below: readonly Row[]): boolean {
  const columnsOfData = row
    .map((_, index) => listValues(below, index))
    .filter(
      (values, index) =>
        row[index] && values.length > 0 && values.every((value) => DATA.test(value)),
    );
  const isPlain = columnsOfData.length > 1 || columnsOfData.some(([value]) => value.includes("@"));
  return isPlain && !row.some((cell) => cell.includes("@") || /^\p{Nd}/u.test(cell));
}

/** Names have letters and no digits, and vary more than forms or genders do. */
function looksLikeNames({ values }: Column): boolean {
  const isVaried = values.length === 1 || new Set(values).size > Math.max(values.length / 4, 1);
  return (
    isVaried &&
    isMostly(
      values,
      (value) => /\p{L}/u.test(value) && !DATA.test(value) && !/^[a-z]$/i.test(value),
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
