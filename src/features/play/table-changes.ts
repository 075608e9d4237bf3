// Changes who is in the line-up. Each change starts a new game, and sets the old one aside.

import type { App } from "../../kit/app";
import { isHuman } from "../../lineup";
import type { PlayerKind, Seat } from "../../seats";

const MOST_REMEMBERED = 5;

export class TableChanges {
  constructor(private readonly app: Pick<App, "table" | "settingsStore">) {}

  add(): void {
    const seats = this.app.table.lineup.seats();
    this.seat([...seats, this.nextPerson(seats)]);
  }

  remove(place: number): void {
    const seats = this.app.table.lineup.seats();
    this.remember(seats.splice(place, 1));
    this.seat(seats);
  }

  setKind(place: number, kind: PlayerKind): void {
    const seats = this.app.table.lineup.seats();
    this.seat(seats.map((seat, index) => (index === place ? { ...seat, kind } : seat)));
  }

  /** The first person in the line-up, against one other player, in the first two colours. */
  pairWith(kind: PlayerKind): void {
    const [first = { name: "", kind: "human" } as const, ...others] = this.app.table.lineup
      .seats()
      .filter(isHuman);
    const second =
      kind === "human" ? (others.shift() ?? this.nextPerson([first])) : { name: "", kind };
    this.remember(others);
    this.seat([first, second].map((seat, color) => ({ ...seat, color })));
  }

  private seat(seats: readonly Seat[]): void {
    const { table } = this.app;
    table.lineup.set(seats);
    table.begin(table.nextGame());
  }

  /** People who leave keep their names, and are the first to be seated again. */
  private remember(leaving: readonly Seat[]): void {
    const { settingsStore } = this.app;
    const names = leaving.flatMap((seat) => (seat.name && isHuman(seat) ? seat.name : []));
    const bench = [...new Set([...names, ...settingsStore.current().bench])];
    settingsStore.update({ bench: bench.slice(0, MOST_REMEMBERED) });
  }

  private nextPerson(seated: readonly Seat[]): Seat {
    const { settingsStore } = this.app;
    const isAway = (name: string): boolean => !seated.some((seat) => seat.name === name);
    const [name = "", ...bench] = settingsStore.current().bench.filter(isAway);
    settingsStore.update({ bench });
    return { name, kind: "human" };
  }
}
