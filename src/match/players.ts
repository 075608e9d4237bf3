// The players of a match, and whether a person or the computer made each of their moves.

export const PLAYER_KINDS = ["human", "easy", "steady", "perfect"] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Who sits in a seat at one moment. */
export interface Seat {
  readonly name: string;
  readonly kind: PlayerKind;
}

/** A member of the line-up. The id and the colour stay theirs through any change of name or seat. */
export interface Person extends Seat {
  readonly id: number;
  readonly color: number;
}

interface SeatChange {
  /** How many moves had been made when it took effect. */
  readonly from: number;
  readonly kind: PlayerKind;
}

/** Oldest first. Until the first change, a seat is a person's. */
export type SeatChanges = readonly SeatChange[];

export interface Player {
  /** As typed. Empty means that the seat's default name stands in. */
  readonly name: string;
  readonly seatChanges: SeatChanges;
  /** Which member of the line-up this is, if any. */
  readonly personId?: number;
  /** Given only if it is not the seat's own. */
  readonly color?: number;
}

/** Who made the move at this index or, with no index, who sits there now. */
export function kindAt(seatChanges: SeatChanges, move = Infinity): PlayerKind {
  // A binary search, since a record from outside may hold thousands of changes.
  let [low, high] = [0, seatChanges.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (seatChanges[middle].from <= move) low = middle + 1;
    else high = middle;
  }
  return seatChanges[low - 1]?.kind ?? "human";
}

export function changeSeat(
  seatChanges: SeatChanges,
  kind: PlayerKind,
  movesMade: number,
): SeatChanges {
  const earlier = seatChanges.filter(({ from }) => from < movesMade);
  return kindAt(earlier) === kind ? earlier : [...earlier, { from: movesMade, kind }];
}

/** Whether the computer was given this seat in mid-game, as it is when its person leaves. */
export function isTakenOver({ seatChanges }: Player): boolean {
  const last = seatChanges.at(-1);
  return last !== undefined && last.from > 0 && last.kind !== "human";
}

/** A colour is a number from 0 to 5. It also numbers a player who has no name. */
export function colorOf(players: readonly Player[], player: number): number {
  return players[player].color ?? player;
}

export function playerIn({ name, kind }: Seat): Player {
  return { name, seatChanges: changeSeat([], kind, 0) };
}

export function seatOf({ name, seatChanges }: Player): Seat {
  return { name, kind: kindAt(seatChanges) };
}

export function isHuman({ kind }: Seat): boolean {
  return kind === "human";
}
