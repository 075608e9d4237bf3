// Who sits at the table, and what they are called. Two seats may share a name, but never a label.

import { kindAt, type PlayerKind, type SeatChanges } from "./seats";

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

interface Segmenting {
  segment(text: string): Iterable<{ segment: string }>;
}

export interface Player {
  /** As typed. Empty means that the seat's default name stands in. */
  readonly name: string;
  readonly seatChanges: SeatChanges;
}

export const COMPUTER_NAMES: Record<Exclude<PlayerKind, "human">, string> = {
  easy: "Easy Pig",
  steady: "Steady Pig",
  perfect: "Perfect Pig",
};

/** The names as they stood at a move or, with no move given, as they stand now. */
export function displayNames(players: readonly Player[], move?: number): string[] {
  const kinds = players.map(({ seatChanges }) => kindAt(seatChanges, move));
  return players.map(({ name }, player) => name || defaultName(kinds, player));
}

/** The names as they stand now, with no two alike. */
export function playerLabels(players: readonly Player[]): string[] {
  return distinctNames(displayNames(players));
}

/** The name for whoever sat in a seat at a move. The computer's play is never put down to a person. */
export function nameAt(players: readonly Player[], player: number, move: number): string {
  const { name, seatChanges } = players[player];
  const kind = kindAt(seatChanges, move);
  if (kind !== "human" && name) return `${COMPUTER_NAMES[kind]} (as ${name})`;
  return displayNames(players, move)[player];
}

/** The same name, told apart from any other seat's. */
export function moverLabel(players: readonly Player[], player: number, move: number): string {
  return distinctNames(players.map((_, seat) => nameAt(players, seat, move)))[player];
}

/** Two players called Sam become "Sam (1)" and "Sam (3)", by their seats. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, player) => (hasTwin(names, player) ? `${name} (${player + 1})` : name));
}

/** Whether another seat has the same name, or the same kind. */
export function hasTwin(bySeat: readonly string[], player: number): boolean {
  return bySeat.some((value, seat) => seat !== player && value === bySeat[player]);
}

function defaultName(kinds: readonly PlayerKind[], player: number): string {
  const kind = kinds[player];
  if (kind === "human") return `Player ${player + 1}`;
  return hasTwin(kinds, player) ? `${COMPUTER_NAMES[kind]} ${player + 1}` : COMPUTER_NAMES[kind];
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
