import { isTarget } from "./game";

const PLAIN_OR_GROUPED_DIGITS = /^(\d+|\d[ ,'’]\d{3})$/;
const ARABIC_AND_PERSIAN_DIGITS = /[٠-٩۰-۹]/g;

/** Reads a target as people type it (" 50 ", "050", "５０", "1,000"), or gives null. */
export function parseTarget(typed: string): number | null {
  const text = toAsciiDigits(typed).trim();
  if (!PLAIN_OR_GROUPED_DIGITS.test(text)) return null;
  const target = Number(text.replace(/\D/g, ""));
  return isTarget(target) ? target : null;
}

function toAsciiDigits(text: string): string {
  // NFKC covers full-width digits. In the other two sets, a code point's last hex digit is its value.
  return text
    .normalize("NFKC")
    .replace(ARABIC_AND_PERSIAN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
}
