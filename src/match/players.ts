// The players of a match, and whether a person or the computer made each of their moves.

export const COMPUTER_KINDS = ["easy", "steady", "perfect"] as const;
export const PLAYER_KINDS = ["human", ...COMPUTER_KINDS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export type ComputerKind = Exclude<PlayerKind, "human">;

/** A name, and whether a person or a level of the computer plays under it. */
export interface Seat {
  readonly name: string;
  readonly kind: PlayerKind;
}

/** A seat at the table. Its colour stays through any change of name or place. */
export interface TableSeat extends Seat {
  readonly color: number;
}

interface SeatChange {
  /** How many moves had been made when it took effect. */
  readonly from: number;
  readonly kind: PlayerKind;
}

/** Each time that a seat changed hands, oldest first. With no change, the seat is a person's. */
export type SeatChanges = readonly SeatChange[];

export interface Player {
  /** The name as it was typed. If it is empty, a default such as "Player 1" is shown. */
  readonly name: string;
  readonly seatChanges: SeatChanges;
  /** Set once this player has left the table: the kind of player that they were. */
  readonly leftAs?: PlayerKind;
  /** The player's colour, if it differs from the seat's number. */
  readonly color?: number;
}

/** The kind of player that has a seat now or, given a move's index, had it for that move. */
export function kindOf({ seatChanges }: Pick<Player, "seatChanges">, move?: number): PlayerKind {
  const count = move === undefined ? seatChanges.length : countChangesBy(seatChanges, move);
  return seatChanges[count - 1]?.kind ?? "human";
}

export function startingKindOf(player: Player): PlayerKind {
  return kindOf(player, 0);
}

/** Counts the changes up to a move. It searches by halves, since an import may hold thousands. */
function countChangesBy(seatChanges: SeatChanges, move: number): number {
  let [low, high] = [0, seatChanges.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (seatChanges[middle].from <= move) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function changeSeat(
  seatChanges: SeatChanges,
  kind: PlayerKind,
  movesMade: number,
): SeatChanges {
  const earlier = seatChanges.filter(({ from }) => from < movesMade);
  return kindOf({ seatChanges: earlier }) === kind
    ? earlier
    : [...earlier, { from: movesMade, kind }];
}

/** A player's colour, from 0 to 5. It also gives an unnamed player their number. */
export function colorOf(players: readonly Player[], player: number): number {
  return players[player].color ?? player;
}

export function playerIn({ name, kind }: Seat): Player {
  return { name, seatChanges: changeSeat([], kind, 0) };
}

export function isHuman({ kind }: Seat): boolean {
  return kind === "human";
}
