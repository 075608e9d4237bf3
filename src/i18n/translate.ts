// Formats messages. The result is always text or given elements, and never markup.

import type { Content } from "../lib/dom";
import { formatNumber, pluralCategoryOf } from "./format";
import { currentLanguage, isRightToLeft, type Message } from "./language";

type Value = string | number;
export type Values = Readonly<Record<string, Value>>;
/** Arguments may be elements too, such as a name in bold. */
type Parts = Readonly<Record<string, Value | Node | readonly Content[]>>;

interface Translate<Id extends string> {
  (id: Id, values?: Values): string;
  parts(id: Id, parts: Parts): Content[];
}

const PLACE = /\{(\w+)\}/;
/** Scores such as "45–30" follow their sentence's direction, so each stays with its player. */
const SCORES = /^[\d–]*$/;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Creates `t` for a set of English messages. An id that isn't among them won't compile. */
export function translator<Id extends string>(english: Record<Id, Message>): Translate<Id> {
  function parts(id: Id, values: Parts): Content[] {
    const text = pickPluralForm(
      currentLanguage().messages[id] ?? english[id],
      Number(values.count),
    );
    // Splitting at the places leaves each one's name at an odd index.
    return text
      .split(PLACE)
      .flatMap((piece, index) => (index % 2 ? formatArgument(values[piece]) : piece));
  }
  return Object.assign((id: Id, values: Values = {}) => parts(id, values).join(""), { parts });
}

function pickPluralForm(message: Message, count: number): string {
  return typeof message === "string"
    ? message
    : (message[pluralCategoryOf(count)] ?? message.other);
}

function formatArgument(value: Parts[string]): Content | readonly Content[] {
  if (typeof value === "number") return formatNumber(value);
  return typeof value === "string" ? isolate(value) : value;
}

/** Keeps words that run one way from reordering a sentence that runs the other. */
function isolate(text: string): string {
  const runsOtherWay = isRightToLeft() ? !SCORES.test(text) : RIGHT_TO_LEFT.test(text);
  return runsOtherWay ? `\u2068${text}\u2069` : text;
}
