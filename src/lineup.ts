// Who sits down to the next classic game. The settings remember it, for every tab.

import { PLAYERS } from "./game";
import { colorOf, type Player } from "./players";
import { changeSeat, kindAt, type Person, type Seat } from "./seats";
import type { Settings, SettingsStore } from "./storage/settings";

/** A seat whose id and colour may still have to be given. */
type Newcomer = Seat & Partial<Person>;

export class Lineup {
  /** True once this page has given every seat to the computer. Other pages keep a person in the first. */
  private isComputerOnly = false;

  constructor(private readonly settingsStore: SettingsStore) {}

  seats(): Person[] {
    const [first, ...others] = peopleIn(this.settingsStore.current());
    const needsPerson = !this.isComputerOnly && ![first, ...others].some(isHuman);
    return [needsPerson ? { ...first, kind: "human" } : first, ...others];
  }

  set(seats: readonly Newcomer[]): void {
    const { nextPersonId } = this.settingsStore.current();
    const firstFreeId = idAfter([...this.seats(), ...seats], nextPersonId);
    const people = identify(seats, firstFreeId);
    const [first, second, ...moreSeats] = people.map(({ name, kind }) => ({ name, kind }));
    this.isComputerOnly = !people.some(isHuman);
    this.settingsStore.update({
      people,
      nextPersonId: idAfter(people, firstFreeId),
      names: [first.name, second.name],
      opponent: second.kind,
      moreSeats,
    });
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
    return this.settingsStore.current().ownName || (this.seats().find(isHuman)?.name ?? "");
  }

  setOwnName(ownName: string): void {
    this.settingsStore.update({ ownName });
  }
}

export function playerIn({ name, kind }: Seat): Player {
  return { name, seatChanges: changeSeat([], kind, 0) };
}

export function seatOf({ name, seatChanges }: Player): Seat {
  return { name, kind: kindAt(seatChanges) };
}

/** The players of a new match, each of whom refers to their person. */
export function playersFor(people: readonly Person[]): Player[] {
  return people.map(({ id, color, ...seat }, index) => ({
    ...playerIn(seat),
    personId: id,
    ...(color !== index && { color }),
  }));
}

/** An older version, in another tab, changes only the names and kinds. So those decide who is here. */
function peopleIn({ names, opponent, moreSeats, people, nextPersonId }: Settings): Person[] {
  const known = [...people];
  const seats = [{ name: names[0] }, { name: names[1], kind: opponent }, ...moreSeats].map(
    (seat): Newcomer => ({
      kind: "human",
      ...takeFirst(known, ({ name }) => name === seat.name),
      ...seat,
    }),
  );
  return identify(seats, nextPersonId);
}

/** Gives each newcomer an id that nobody has had, and the first colour that is free. */
function identify(seats: readonly Newcomer[], firstFreeId: number): Person[] {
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

function idAfter(seats: readonly Newcomer[], least: number): number {
  return Math.max(least, ...seats.map(({ id = -1 }) => id + 1));
}

/** Takes the first item that passes a test out of a list. */
function takeFirst<Item>(items: Item[], passes: (item: Item) => boolean): Item | undefined {
  const index = items.findIndex(passes);
  return index >= 0 ? items.splice(index, 1)[0] : undefined;
}

export function isHuman({ kind }: Seat): boolean {
  return kind === "human";
}
