const PLAIN_OR_GROUPED_DIGITS = /^(\d+|\d[ ,'’]\d{3})$/;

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

/** "٢٥" and "２５" become "25". Every script's digits run in order from its zero. */
export function toAsciiDigits(text: string): string {
  return text.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}
