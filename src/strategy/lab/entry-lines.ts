// A tournament's entries as they are typed or pasted: one a line, each with a name or without.

import { tidyText } from "../../lib/text";
import type { Reason } from "./remarks";

export const ENTRY_LIMITS = { entries: 40, lineLength: 200, textLength: 20_000 } as const;

export interface EntryLine {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  readonly length: number;
  /** Empty if there is none. */
  readonly name: string;
  readonly strategy: string;
}

const LINE_END = /\r\n?|[\n\u2028]/;
const BULLET = /^(\d+[.)]|[-*•])\s+/;
const VERB = "(?:hold|stop|sit|bank|roll|throw)s?(?![a-z])";
const STRATEGY = `(?:${VERB}|easy\\b|steady\\b|perfect\\b)`;
/** The ways in which a line gives a name and then a strategy. The first that fits is taken. */
const NAMED = [
  `^(.*)[:：\\t][\\s"“]*(${STRATEGY}.*)$`,
  `^()(${VERB}.*)$`,
  `^(.*?)[,–—-]\\s*(${STRATEGY}.*)$`,
  `^([^:]*?) (${VERB}.*)$`,
  `^(.*)[:：\\t](.*)$`,
].map((pattern) => new RegExp(pattern, "i"));
const QUOTES_AROUND = /^["'`“”‘’„«»\s]+|["'`“”‘’„«»\s]+$/g;

/** Why the text is refused as a whole, if it is. */
export function refusalOf(text: string): Reason | undefined {
  const { entries, textLength } = ENTRY_LIMITS;
  if (text.length > textLength) return { code: "reason-too-much-text", values: { limit: entries } };
  const count = linesIn(text).length;
  return count > entries
    ? { code: "reason-too-many-entries", values: { count, limit: entries } }
    : undefined;
}

export function linesIn(text: string): EntryLine[] {
  return text.split(LINE_END).flatMap((typed, index) => {
    const line = typed.trim().replace(BULLET, "");
    const [, name = "", strategy = line] =
      NAMED.map((pattern) => pattern.exec(line)).find(Boolean) ?? [];
    return tidyText(line)
      ? { number: index + 1, length: line.length, name: tidy(name), strategy: tidy(strategy) }
      : [];
  });
}

function tidy(text: string): string {
  return tidyText(text).replace(QUOTES_AROUND, "");
}
