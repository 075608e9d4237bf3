// Who sits down to the next ordinary game. The settings remember it, for every tab.

import type { Player } from "./players";
import { changeSeat, kindAt, type PlayerKind, type Seat } from "./seats";
import type { SettingsStore } from "./storage/settings";

export class Lineup {
  /** Never stored, so that a page which has just opened doesn't play by itself. */
  private firstKind: PlayerKind = "human";

  constructor(private readonly settingsStore: SettingsStore) {}

  seats(): Seat[] {
    const { names, opponent, moreSeats } = this.settingsStore.current();
    return [
      { name: names[0], kind: this.firstKind },
      { name: names[1], kind: opponent },
      ...moreSeats,
    ];
  }

  /** The first person's name, which the daily game and a game by link use. */
  ownName(): string {
    return this.seats().find(({ kind }) => kind === "human")?.name ?? "";
  }

  set([first, second, ...moreSeats]: readonly Seat[]): void {
    this.firstKind = first.kind;
    this.settingsStore.update({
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
}

export function playerIn({ name, kind }: Seat): Player {
  return { name, seatChanges: changeSeat([], kind, 0) };
}

export function seatOf({ name, seatChanges }: Player): Seat {
  return { name, kind: kindAt(seatChanges) };
}
