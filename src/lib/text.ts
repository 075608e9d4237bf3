// Text as people type it, and as they read it.

/**
 * For Firefox before 125, which has no segmenter: a flag or a letter, with its marks, skin tones and
 * whatever is joined on. It must never count more than a segmenter, or a stored name would not open.
 */
const CHARACTER =
  // eslint-disable-next-line no-misleading-character-class -- each joining mark is meant alone
  /(?:\p{RI}{2}|[^])(?:[\u200d\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\p{L}|\u200d[^]?|[\p{M}\p{Gr_Ext}\p{EMod}\u0e33\u0eb3\u1160-\u11ff])*/gu;

/** Invisible marks that force a direction on all the text after them. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

interface Segmenting {
  segment(text: string): Iterable<{ segment: string }>;
}

/** Drops the stray spaces and control characters that typing and pasting bring. */
export function tidyText(typed: string): string {
  const text = typed
    .replace(DIRECTION_OVERRIDES, "")
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const isInvisible = /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(text);
  return isInvisible ? "" : text;
}

/** Splits text into characters as a person counts them: a family emoji is one character. */
export function splitCharacters(text: string): string[] {
  const { Segmenter } = Intl as { Segmenter?: new () => Segmenting };
  if (!Segmenter) return text.match(CHARACTER) ?? [];
  return Array.from(new Segmenter().segment(text), ({ segment }) => segment);
}

/** Reduces a name to a form for comparing: the same whatever its case, apostrophes and hyphens. */
export function normalizeName(name: string): string {
  return name
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-")
    .toLowerCase();
}

export function isSameName(first: string, second: string): boolean {
  return normalizeName(first) === normalizeName(second);
}

/** Tells namesakes apart: the second Sam becomes "Sam (2)", and the third "Sam (3)". */
export function numberNamesakes(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let label = name;
    for (let count = 2; taken.has(normalizeName(label)); count++) label = `${name} (${count})`;
    taken.add(normalizeName(label));
    return label;
  });
}
