// Who sits down to the next classic game. The settings remember it, for every tab.

import { PLAYERS } from "../game";
import { colorOf, isHuman, playerIn, type Person, type Player, type Seat } from "./players";

/** The part of the settings that the table remembers from one game to the next. */
export interface RememberedTable {
  readonly people: readonly Person[];
  readonly nextPersonId: number;
  /** The name last typed in a game outside the line-up. */
  readonly ownName: string;
  readonly target: number;
}

export interface TableSettings {
  current(): RememberedTable;
  update(changes: Partial<RememberedTable>): void;
}

/** A seat whose id and colour may still have to be given. */
export type Newcomer = Seat & Partial<Person>;

export class Lineup {
  /** True once this page has given every seat to the computer. Other pages keep a person in the first. */
  private isComputerOnly = false;

  constructor(private readonly settings: TableSettings) {}

  seats(): Person[] {
    const [first, ...others] = this.settings.current().people;
    const needsPerson = !this.isComputerOnly && ![first, ...others].some(isHuman);
    return [needsPerson ? { ...first, kind: "human" } : first, ...others];
  }

  set(seats: readonly Newcomer[]): void {
    const { nextPersonId } = this.settings.current();
    const firstFreeId = idAfter([...this.seats(), ...seats], nextPersonId);
    const people = identify(seats, firstFreeId);
    this.isComputerOnly = !people.some(isHuman);
    this.settings.update({ people, nextPersonId: idAfter(people, firstFreeId) });
  }

  /** Changes one seat, and keeps what other tabs have made of the rest. */
  change(player: number, changes: Partial<Seat>): void {
    this.set(
      this.seats().map((seat, index) => (index === player ? { ...seat, ...changes } : seat)),
    );
  }

  /** Where one of a match's players sits in the line-up, or -1 if they have left it. */
  placeOf({ personId }: Player): number {
    return this.seats().findIndex(({ id }) => id === personId);
  }

  /** The first seat that a person plays, counting round the table from a given one. */
  nextHumanSeat(from = 0): number {
    const seats = this.seats();
    const next = seats.findIndex((person, seat) => seat >= from && isHuman(person));
    return next >= 0 ? next : seats.findIndex(isHuman);
  }

  allowComputersOnly(): void {
    this.isComputerOnly = true;
  }

  /** If the computer has every seat, a person gets the first one back. */
  requireHuman(): void {
    this.isComputerOnly = false;
  }

  /** Links a match's players to the line-up by name, where no id does, as in an imported game. */
  linkByName(players: readonly Player[]): Player[] {
    const others = this.seats().filter(
      ({ id }) => !players.some(({ personId }) => personId === id),
    );
    return players.map((player, seat) => {
      if (this.placeOf(player) >= 0) return player;
      const isSame = ({ name, color }: Person): boolean =>
        name === player.name && (name !== "" || color === colorOf(players, seat));
      return { ...player, personId: takeFirst(others, isSame)?.id ?? player.personId };
    });
  }

  /** The name for games outside the line-up, such as the daily game. At first it is the first person's. */
  ownName(): string {
    return this.settings.current().ownName || (this.seats().find(isHuman)?.name ?? "");
  }

  setOwnName(ownName: string): void {
    this.settings.update({ ownName });
  }
}

/** The players of a new match, each of whom refers to their person. */
export function playersFor(people: readonly Person[]): Player[] {
  return people.map(({ id, color, ...seat }, index) => ({
    ...playerIn(seat),
    personId: id,
    ...(color !== index && { color }),
  }));
}

/** Gives each newcomer an id that nobody has had, and the first colour that is free. */
export function identify(seats: readonly Newcomer[], firstFreeId: number): Person[] {
  let nextId = firstFreeId;
  const colors = [...Array(PLAYERS.most).keys()];
  const free = colors.filter((color) => !seats.some((seat) => seat.color === color));
  return seats.map(({ id = nextId++, color = free.shift() ?? 0, name, kind }) => ({
    id,
    color,
    name,
    kind,
  }));
}

export function idAfter(seats: readonly Newcomer[], least: number): number {
  return Math.max(least, ...seats.map(({ id = -1 }) => id + 1));
}

/** Takes the first item that passes a test out of a list. */
export function takeFirst<Item>(items: Item[], passes: (item: Item) => boolean): Item | undefined {
  const index = items.findIndex(passes);
  return index >= 0 ? items.splice(index, 1)[0] : undefined;
}
