// A name as it is typed or pasted: its length, and what is cleaned out of it.

export const MAX_NAME_LENGTH = 24;

/** One character can carry any number of accents, so this limit, the fields' maxlength, holds too. */
const MAX_NAME_CODE_UNITS = 512;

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

export function isName(value: unknown): value is string {
  return typeof value === "string" && clipName(value) === value;
}

export function tidyName(typed: string): string {
  return clipName(tidyText(typed)).trim();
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

/** Characters as a person counts them: a family emoji is one, though it takes 11 code units. */
export function charactersOf(text: string): string[] {
  const { Segmenter } = Intl as { Segmenter?: new () => Segmenting };
  if (!Segmenter) return text.match(CHARACTER) ?? [];
  return Array.from(new Segmenter().segment(text), ({ segment }) => segment);
}

function clipName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return charactersOf(name.slice(0, MAX_NAME_CODE_UNITS)).slice(0, MAX_NAME_LENGTH).join("");
}
