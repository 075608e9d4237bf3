// Who sits at the table, and what they are called.

export const MAX_NAME_LENGTH = 24;

export interface Player {
  /** As typed. Empty means that the seat's default name stands in. */
  readonly name: string;
}

export function displayNames(players: readonly Player[]): string[] {
  return players.map((player, index) => player.name || `Player ${index + 1}`);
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
  const firstExtra = [...new Intl.Segmenter().segment(name)].at(MAX_NAME_LENGTH);
  return name.slice(0, firstExtra?.index);
}
