const PLAIN_OR_GROUPED_DIGITS = /^(\d+|\d[ ,'’]\d{3})$/;
const ARABIC_AND_PERSIAN_DIGITS = /[٠-٩۰-۹]/g;

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** Keeps a value between 0 and `most`. */
export function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}

/** Reads a whole number as people type it (" 50 ", "050", "５０", "1,000"), or returns null. */
export function parseWholeNumber(typed: string): number | null {
  const text = toAsciiDigits(typed).trim();
  return PLAIN_OR_GROUPED_DIGITS.test(text) ? Number(text.replace(/\D/g, "")) : null;
}

function toAsciiDigits(text: string): string {
  // NFKC covers full-width digits. In the other two sets, a code point's last hex digit is its value.
  return text
    .normalize("NFKC")
    .replace(ARABIC_AND_PERSIAN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
}
