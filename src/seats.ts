// Whether a person or the computer plays a seat, now and at every earlier move.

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

export interface SeatChange {
  /** How many moves had been made when it took effect. */
  readonly from: number;
  readonly kind: PlayerKind;
}

/** Oldest first. Until the first change, a seat is a person's. */
export type SeatChanges = readonly SeatChange[];

export function isPlayerKind(value: unknown): value is PlayerKind {
  return PLAYER_KINDS.some((kind) => kind === value);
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
