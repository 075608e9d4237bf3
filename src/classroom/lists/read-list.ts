// Reads the pupils in a class list that is typed, or pasted from a spreadsheet or an email.

import { t } from "../../i18n/classroom";
import { splitCharacters, tidyText } from "../../lib/text";
import { MOST_PUPILS } from "../../match/class-rules";
import { splitCells, withoutNumbering, type Cells, type Row } from "./cells";
import { countHeadingRows, findNameColumns, listColumns, type Column } from "./columns";
import { isNoPupil } from "./headings";

const MOST_CHARACTERS = 200_000;
const LONGEST_NAME = 60;
/** More than this are a whole school, and too many to show. */
const MOST_SHOWN = 200;
const EMAIL_ADDRESS = /[^\s@]{1,64}@\S+/g;

/** What the teacher has put right. Whatever is missing is guessed. */
export interface Choices {
  readonly isList?: boolean;
  readonly hasHeadings?: boolean;
  /** The indexes of the columns that hold the names. */
  readonly ticked?: readonly number[];
}

interface Reading extends Required<Choices> {
  readonly names: readonly string[];
  /** The table's columns. Ticks for them are shown only if there are two or more. */
  readonly columns: readonly Column[];
  readonly fault?: string;
}

const NOTHING: Reading = { names: [], columns: [], isList: false, hasHeadings: false, ticked: [] };

export function readList(text: string, choices: Choices = {}): Reading {
  if (text.length > MOST_CHARACTERS) {
    return {
      ...NOTHING,
      fault: t("list-too-long", { limit: MOST_CHARACTERS }),
    };
  }
  const reading = readCells(splitCells(text), choices);
  const fault = findFault(reading.names, text);
  return fault ? { ...reading, names: [], fault } : reading;
}

/** Writes names one to a line, in quotes if they would otherwise not read back the same. */
export function textOf(names: readonly string[]): string {
  const plain = names.join("\n");
  const readsBack = readList(plain).names.join("\n") === plain;
  return readsBack ? plain : names.map((name) => `"${name.replaceAll('"', '""')}"`).join("\n");
}

function readCells({ rows, isList: seemsList }: Cells, choices: Choices): Reading {
  const guessedRows = countHeadingRows(rows);
  const { isList = seemsList && guessedRows === 0, hasHeadings = guessedRows > 0 } = choices;
  const headingRows = hasHeadings ? Math.max(guessedRows, 1) : 0;
  const columns = listColumns(rows, headingRows);
  const { ticked = findNameColumns(columns).map(({ index }) => index) } = choices;
  const body = rows.slice(headingRows);
  const entries = isList ? body.flatMap(pupilsInList) : body.map(createNameJoiner(columns, ticked));
  const names = entries.map(tidyEntry).filter((name) => name && !isNoPupil(name));
  return { names, columns, isList, hasHeadings, ticked };
}

function pupilsInList(row: Row): string[] {
  return row
    .flatMap((cell) => withoutNumbering(cell).split(" and "))
    .filter((cell) => /\p{L}/u.test(cell));
}

/** Where a heading says which is the first name, it comes first. */
function createNameJoiner(
  columns: readonly Column[],
  ticked: readonly number[],
): (row: Row) => string {
  const chosen = columns.filter(({ index }) => ticked.includes(index));
  const ordered = [
    ...chosen.filter(({ kind }) => kind === "first"),
    ...chosen.filter(({ kind }) => kind !== "first"),
  ];
  return (row) => ordered.map(({ index }) => row[index] ?? "").join(" ");
}

function tidyEntry(entry: string): string {
  return tidyText(entry.replace(EMAIL_ADDRESS, "")).replace(/^[,; ]+|[,; ]{1,9}$/g, "");
}

function findFault(names: readonly string[], text: string): string | undefined {
  const tooLong = names.find(
    (name) =>
      name.length > LONGEST_NAME && splitCharacters(name.slice(0, 1000)).length > LONGEST_NAME,
  );
  if (tooLong) {
    return t("pupil-name-too-long", {
      start: splitCharacters(tooLong.slice(0, 200)).slice(0, 20).join(""),
      most: LONGEST_NAME,
    });
  }
  if (names.length > MOST_SHOWN) {
    return t("whole-school", { count: names.length, most: MOST_PUPILS });
  }
  if (names.length === 0 && text.includes("@")) return t("only-addresses");
  return undefined;
}
