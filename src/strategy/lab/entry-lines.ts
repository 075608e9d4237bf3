// A tournament's entries as they are typed or pasted: one a line, each with a name or without.

import { tidyText } from "../../lib/text";

export const ENTRY_LIMITS = { entries: 40, lineLength: 200, textLength: 20_000 } as const;

interface EntryLine {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  /** Empty if there is none. */
  readonly name: string;
  readonly strategy: string;
}

const LINE_END = /\r\n?|[\n\u2028]/;
const BULLET = /^(\d+[.)]|[-*•])\s+/;
/** The name ends at the last colon, or else where a dash or a comma comes before a strategy. */
const NAMED = [
  /^(.*)[:：\t](.*)$/,
  /^(.*?)[,–—-]\s*((?:hold|stop|sit|bank|roll|throw|easy|steady|perfect)\b.*)$/i,
];
const QUOTES_AROUND = /^["'`“”‘’„«»\s]+|["'`“”‘’„«»\s]+$/g;

/** Why the text is refused as a whole, if it is. */
export function refusalOf(text: string): string | undefined {
  const { entries, lineLength, textLength } = ENTRY_LIMITS;
  if (text.length > textLength) return `That is far too much text. The limit is ${entries} lines.`;
  const lines = text.split(LINE_END).map((line) => line.trim());
  const long = lines.findIndex((line) => line.length > lineLength);
  if (long >= 0)
    return `Line ${long + 1} has ${lines[long].length} characters. The limit is ${lineLength}.`;
  const count = linesIn(text).length;
  return count > entries ? `That is ${count} entries. The limit is ${entries}.` : undefined;
}

export function linesIn(text: string): EntryLine[] {
  return text.split(LINE_END).flatMap((typed, index) => {
    const line = typed.trim().replace(BULLET, "");
    const [, name = "", strategy = line] = NAMED[0].exec(line) ?? NAMED[1].exec(line) ?? [];
    return tidyText(line) ? { number: index + 1, name: tidy(name), strategy: tidy(strategy) } : [];
  });
}

function tidy(text: string): string {
  return tidyText(text).replace(QUOTES_AROUND, "");
}
