// Who sits at the table, and what they are called.

export const MAX_NAME_LENGTH = 24;

/** One character can carry any number of accents, so their total has a limit too. */
const MAX_NAME_CODE_UNITS = 512;

export interface Player {
  /** As typed. Empty means that the seat's default name stands in. */
  readonly name: string;
}

export function displayNames(players: readonly Player[]): string[] {
  return players.map((player, index) => player.name || `Player ${index + 1}`);
}

export function isName(value: unknown): value is string {
  return typeof value === "string" && clipName(value) === value;
}

/** Drops the stray spaces and control characters that typing and pasting bring. */
export function tidyName(typed: string): string {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const isInvisible = /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name);
  return isInvisible ? "" : clipName(name).trim();
}

/** Counts characters as a person does: a family emoji is one, though it takes 11 code units. */
export function clipName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const start = name.slice(0, MAX_NAME_CODE_UNITS);
  const firstExtra = [...new Intl.Segmenter().segment(start)].at(MAX_NAME_LENGTH);
  return start.slice(0, firstExtra?.index);
}
