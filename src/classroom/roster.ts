// Reads a class's names, as they are pasted from a spreadsheet, a register or an email.

import { charactersOf, tidyText } from "../lib/text";
import { MOST_PUPILS } from "../match/class-rules";

export const MOST_ROSTER_LENGTH = 5000;
const LONGEST_NAME = 60;

const LINE_BREAK = /[\n\r\v\u0085\u2028\u2029]/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
/** "1. ", "2) ", "3 - " or a bullet. A name that is only a number is left as it is. */
const NUMBERING = /^(?:[(#]?\d{1,3}(?:\s*[.):,;]\s*|\s+[-–]\s+|\s+)(?=\D)|[-–*•·]\s+)/;
const EMAIL_ADDRESS = /\s*<[^<>\s]+@[^<>\s]+>/g;
const HEADING =
  /^(?:(?:#|no\.?|first|last|given|family|full|class|form|group|year|pupils?|students?|(?:sur|fore)?names?)[\s,;:]*)+$/i;

export type Roster =
  | { readonly names: string[]; readonly fault?: undefined }
  | { readonly names?: undefined; readonly fault: string };

export function readRoster(text: string): Roster {
  if (text.length > MOST_ROSTER_LENGTH)
    return {
      fault: `That is too much text for a class list. Paste only the names: up to ${MOST_PUPILS}.`,
    };
  const names = namesIn(text);
  const tooLong = names.find((name) => charactersOf(name).length > LONGEST_NAME);
  if (tooLong)
    return {
      fault: `“${charactersOf(tooLong).slice(0, 20).join("")}…” is too long for a name: the most is ${LONGEST_NAME} characters. Put one name on each line.`,
    };
  if (names.length > MOST_PUPILS)
    return {
      fault: `That is ${names.length} pupils, and the most is ${MOST_PUPILS}. Take out ${names.length - MOST_PUPILS}, or let some play as pairs.`,
    };
  return { names };
}

function namesIn(text: string): string[] {
  const lines = text
    .replace(INVISIBLE, "")
    .replace(EMAIL_ADDRESS, "")
    .split(LINE_BREAK)
    .map((line) => line.trim())
    .filter(Boolean);
  const rows = lines.length > 1 && HEADING.test(lines[0]) ? lines.slice(1) : lines;
  const unnumbered = rows.map((row) => row.replace(NUMBERING, ""));
  const separator = separatorIn(unnumbered);
  const entries = separator ? unnumbered.flatMap((row) => row.split(separator)) : unnumbered;
  return entries.map(tidyEntry).filter(Boolean);
}

/** One comma or tab on a line parts a pupil's two names. More than that, on most lines, parts pupils. */
function separatorIn(rows: readonly string[]): RegExp | undefined {
  const partsOf = (row: string, mark: string): number =>
    row.split(mark).filter((part) => part.trim()).length;
  const isOneLine = rows.length === 1;
  if (isOneLine && partsOf(rows[0], ";") > 1) return /;/;
  if (isOneLine && partsOf(rows[0], "\t") > 2) return /\t/;
  const lists = rows.filter((row) => partsOf(row.replace(/ and /, ","), ",") > 2);
  return lists.length > 0 && lists.length >= rows.length / 2 ? /,| and / : undefined;
}

function tidyEntry(entry: string): string {
  return tidyText(entry)
    .replace(NUMBERING, "")
    .replace(/^[,;\s]+|[,;\s]+$/g, "")
    .replace(/^"(.*)"$/, (_, name: string) => name.replaceAll('""', '"').trim());
}
