// Changes who is at the table. Each change starts a new game, and sets the old one aside.

import { seatOf } from "../../lineup";
import type { PlayerKind, Seat } from "../../seats";
import type { SettingsStore } from "../../storage/settings";
import type { Table } from "../../table";
import { isFixed } from "../../terms";

const MOST_BENCHED = 5;

export class Seater {
  constructor(
    private readonly table: Table,
    private readonly settingsStore: SettingsStore,
  ) {}

  /** Those on the board, unless that is a game with a table of its own. */
  seats(): Seat[] {
    const { match, lineup } = this.table;
    return isFixed(match) ? lineup.seats() : match.players.map(seatOf);
  }

  add(): void {
    this.seat([...this.seats(), this.nextPerson()]);
  }

  remove(player: number): void {
    const seats = this.seats();
    this.bench(seats.splice(player, 1));
    this.seat(seats);
  }

  setKind(player: number, kind: PlayerKind): void {
    this.seat(this.seats().map((seat, index) => (index === player ? { ...seat, kind } : seat)));
  }

  /** The first person at the table, against one other player. */
  pairWith(kind: PlayerKind): void {
    const seats = this.table.lineup.seats();
    const [first, ...others] = seats.filter((seat) => seat.kind === "human");
    this.bench(others);
    const second = kind === "human" ? this.nextPerson() : { name: "", kind };
    this.seat([first ?? { name: "", kind: "human" }, second]);
  }

  private seat(seats: readonly Seat[]): void {
    this.table.lineup.set(seats);
    this.table.begin(this.table.nextGame());
  }

  /** People who leave keep their names, and are the first to be seated again. */
  private bench(leaving: readonly Seat[]): void {
    const names = leaving.flatMap(({ name, kind }) => (name && kind === "human" ? name : []));
    const bench = [...new Set([...names, ...this.settingsStore.current().bench])];
    this.settingsStore.update({ bench: bench.slice(0, MOST_BENCHED) });
  }

  private nextPerson(): Seat {
    const [name = "", ...bench] = this.settingsStore.current().bench;
    this.settingsStore.update({ bench });
    return { name, kind: "human" };
  }
}
