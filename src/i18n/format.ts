// Numbers, dates and lists in the reader's style, always with 0–9 and the Gregorian calendar.

import { nameElement, type Content } from "../lib/dom";
import { currentLanguage } from "./language";

const DAY_AND_MONTH = { day: "numeric", month: "short" } as const;
/** Smaller numbers, such as a target of 1000, are written with no separator. */
const LEAST_GROUPED = 10_000;

const formatters = new Map<string, unknown>();

/** Making a formatter is slow, so each is made once. */
function formatter<Options, Made>(
  Kind: new (locale: string, options: Options) => Made,
  options: Options,
): Made {
  const { locale } = currentLanguage();
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!formatters.has(key)) {
    formatters.set(
      key,
      new Kind(locale, { numberingSystem: "latn", calendar: "gregory", ...options }),
    );
  }
  return formatters.get(key) as Made;
}

export function formatNumber(value: number, decimals = 0): string {
  if (decimals === 0 && Number.isInteger(value) && value < LEAST_GROUPED) return String(value);
  return formatter(Intl.NumberFormat, withDecimals(decimals)).format(value);
}

/** Formats a share from 0 to 1. */
export function formatPercent(share: number, decimals: number): string {
  return formatter(Intl.NumberFormat, { style: "percent", ...withDecimals(decimals) }).format(
    share,
  );
}

export function pluralCategoryOf(count: number): string {
  return formatter(Intl.PluralRules, {}).select(count);
}

/** Formats a date such as "2026-12-25", with spaces that keep it on one line. */
export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = DAY_AND_MONTH,
): string {
  return formatter(Intl.DateTimeFormat, { ...parts, timeZone: "UTC" })
    .format(new Date(date))
    .replaceAll(" ", "\u00a0");
}

/** Such as "25 Dec 2026, 09:30". */
export function formatTime(time: string): string {
  return formatter(Intl.DateTimeFormat, { dateStyle: "medium", timeStyle: "short" }).format(
    new Date(time),
  );
}

/** "Ada, Bo and Cy", or "20 or 21". */
export function formatList(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return formatter(Intl.ListFormat, { type }).format(items);
}

/** Like `formatList`, but each name is an element, isolated from the words around it. */
export function nameList(names: readonly string[]): Content[] {
  const parts = formatter(Intl.ListFormat, {}).formatToParts(names);
  return parts.map(({ type, value }) => (type === "element" ? nameElement(value) : value));
}

/** A text that may be left out, as in `hasWon && t("won")`. */
type Optional = string | false | null | undefined;

/** Chinese and Japanese put no space between sentences. */
export function joinSentences(...sentences: Optional[]): string {
  const gap = ["zh", "ja"].includes(currentLanguage().code) ? "" : " ";
  return sentences.filter(Boolean).join(gap);
}

/** Such as "Daily · 25 Dec". */
export function joinFacts(...facts: Optional[]): string {
  return facts.filter(Boolean).join(" · ");
}

function withDecimals(decimals: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}
