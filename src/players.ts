// Who plays a match, and what they are called.

import { PLAYERS } from "./game";
import { isCount } from "./parsing";
import { kindAt, type PlayerKind, type SeatChanges } from "./seats";

export { charactersOf, isName, MAX_NAME_LENGTH, tidyName } from "./typed-name";

export interface Player {
  /** As typed. Empty means that the seat's default name stands in. */
  readonly name: string;
  readonly seatChanges: SeatChanges;
  /** Which member of the line-up this is, if any. */
  readonly personId?: number;
  /** Given only if it is not the seat's own. */
  readonly color?: number;
}

export const COMPUTER_NAMES: Record<Exclude<PlayerKind, "human">, string> = {
  easy: "Easy Pig",
  steady: "Steady Pig",
  perfect: "Perfect Pig",
};

/** A colour is a number from 0 to 5. It also numbers a player who has no name. */
export function colorOf(players: readonly Player[], player: number): number {
  return players[player].color ?? player;
}

export function isColor(value: unknown): value is number {
  return isCount(value) && value < PLAYERS.most;
}

/**
 * What to call a player in a sentence: whoever made a move or, with none given, whoever plays the
 * seat now. No two seats get the same name, and the computer's play is never put down to a person.
 */
export function nameOf(players: readonly Player[], player: number, move = Infinity): string {
  return distinctNames(players.map((_, seat) => nameAt(players, seat, move)))[player];
}

/** The same, before any twins are told apart. */
export function nameAt(players: readonly Player[], player: number, move: number): string {
  const { name, seatChanges } = players[player];
  const kind = kindAt(seatChanges, move);
  if (kind !== "human" && name) return `${COMPUTER_NAMES[kind]} (as ${name})`;
  return displayNames(players, move)[player];
}

/** What the name fields show: each name as typed, or else its default. */
export function displayNames(players: readonly Player[], move?: number): string[] {
  const kinds = players.map(({ seatChanges }) => kindAt(seatChanges, move));
  return players.map(({ name }, player) => {
    const [kind, number] = [kinds[player], colorOf(players, player) + 1];
    if (name || kind === "human") return name || `Player ${number}`;
    return hasTwin(kinds, player) ? `${COMPUTER_NAMES[kind]} ${number}` : COMPUTER_NAMES[kind];
  });
}

/** Two players called Sam become "Sam (1)" and "Sam (3)", by their seats. */
export function distinctNames(names: readonly string[]): string[] {
  if (new Set(names).size === names.length) return [...names];
  // Again, in case someone is really called "Sam (1)".
  return distinctNames(
    names.map((name, player) => (hasTwin(names, player) ? `${name} (${player + 1})` : name)),
  );
}

/** Whether another seat has the same name, or the same kind. */
export function hasTwin(bySeat: readonly string[], player: number): boolean {
  return bySeat.some((value, seat) => seat !== player && value === bySeat[player]);
}

/** @deprecated Use `nameOf`. */
export const moverLabel = nameOf;

/** @deprecated Use `nameOf`. */
export function playerLabels(players: readonly Player[]): string[] {
  return distinctNames(displayNames(players));
}
