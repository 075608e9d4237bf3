// Whether a person or the computer plays a seat, now and at every earlier move.

export const KINDS = ["human", "easy", "steady", "perfect"] as const;
export type Kind = (typeof KINDS)[number];

export interface SeatChange {
  /** How many moves had been made when it took effect. */
  readonly from: number;
  readonly kind: Kind;
}

/** Oldest first. Until the first change, a seat is a person's. */
export type Seats = readonly SeatChange[];

export function isKind(value: unknown): value is Kind {
  return KINDS.some((kind) => kind === value);
}

/** Who made the move at this index or, with no index, who sits there now. */
export function kindAt(seats: Seats, move = Infinity): Kind {
  return seats.findLast(({ from }) => from <= move)?.kind ?? "human";
}

export function changeSeat(seats: Seats, kind: Kind, movesMade: number): Seats {
  const earlier = seats.filter(({ from }) => from < movesMade);
  return kindAt(earlier) === kind ? earlier : [...earlier, { from: movesMade, kind }];
}
