// People joining and leaving. Each change of who is here starts a new game, and sets the old one aside.

import { hasStarted, isOver, PLAYERS } from "../../game";
import type { App } from "../../kit/app";
import { isHuman } from "../../lineup";
import { plainName } from "../../plain-name";
import { tidyName } from "../../players";
import type { Match } from "../../record";
import type { Person, PlayerKind, Seat } from "../../seats";
import { modeOf } from "../../terms";

const MOST_REMEMBERED = 5;
/** The level that plays for someone who has left. */
const STAND_IN = "steady";
const NEWCOMER: Seat = { name: "", kind: "human" };

export type TableNeeds = Pick<App, "savedGames" | "settingsStore" | "table">;

/** A started game that people have left or joined since. */
export interface Interruption {
  readonly match: Match;
  /** The seats of those who have left. */
  readonly leavers: readonly number[];
}

export class TableChanges {
  /** The game that the latest change set aside. Resume may prefer another. */
  private interrupted: Match | null = null;

  /** The table of three or more that a game against the computer has taken the place of. */
  largeTable?: readonly Person[];

  /** What there was before the present round of changes. */
  private before?: { readonly match: Match; readonly people: string };

  constructor(private readonly app: TableNeeds) {}

  /** If the changes from here on cancel out, the game on the board comes back. */
  begin(): void {
    this.before = { match: this.app.table.match, people: this.people() };
  }

  add(): void {
    const seats = this.app.table.lineup.seats();
    this.interrupt([...seats, this.nextPerson(seats)]);
  }

  /** A game needs two, so the computer takes the place of one of the last two. */
  remove(place: number): void {
    const seats: Seat[] = this.app.table.lineup.seats();
    const standIn: Seat[] = seats.length === PLAYERS.least ? [{ name: "", kind: STAND_IN }] : [];
    this.remember(seats.splice(place, 1, ...standIn));
    this.interrupt(seats);
  }

  rename(place: number, typed: string): void {
    const [{ table }, seat] = [this.app, this.seatOnBoard(place)];
    if (seat >= 0) table.rename(seat, typed);
    else this.changeOffBoard(place, { name: tidyName(typed) });
  }

  setKind(place: number, kind: PlayerKind): void {
    const [{ table }, seat] = [this.app, this.seatOnBoard(place)];
    if (seat >= 0) table.setKind(seat, kind);
    else this.changeOffBoard(place, { kind });
  }

  /** The first person in the line-up, against one other player, in the first two colours. */
  pairWith(kind: PlayerKind): void {
    const seats = this.app.table.lineup.seats();
    const largeTable = seats.length > PLAYERS.least ? seats : this.largeTable;
    const [first = NEWCOMER, ...others] = seats.filter(isHuman);
    const second =
      kind === "human" ? (others.shift() ?? this.nextPerson([first])) : { name: "", kind };
    this.remember(others);
    this.interrupted = null;
    this.seat([first, second].map((seat, color) => ({ ...seat, color })));
    if (kind !== "human") this.largeTable = largeTable;
  }

  /** Whoever played the computer keeps any new name. */
  restoreLargeTable(): void {
    const [{ id, name }] = this.app.table.lineup.seats();
    this.seat((this.largeTable ?? []).map((each) => (each.id === id ? { ...each, name } : each)));
  }

  /** Starts a game for the line-up, unless the one on the board is theirs. */
  sitDown(): void {
    const { table } = this.app;
    const seats = table.lineup.seats().map((_, place) => this.seatOnBoard(place));
    const isTheirs = seats.length === table.match.players.length && !seats.includes(-1);
    if (!isTheirs || table.won) table.begin(table.nextGame());
  }

  interruption(): Interruption | undefined {
    const { table, savedGames } = this.app;
    if (isClassicInProgress(table.match)) {
      const leavers = this.leaversOf(table.match).filter((seat) => !table.isComputer(seat));
      return leavers.length > 0 ? { match: table.match, leavers } : undefined;
    }
    const justNow = this.interrupted && savedGames.latest(this.interrupted);
    const match = justNow ?? table.aside;
    if (!match || !isClassicInProgress(match) || !table.mode.allowsTableChanges) return undefined;
    const leavers = this.leaversOf(match);
    const stayers = match.players.length - leavers.length;
    const hasChanged = leavers.length > 0 || stayers < table.lineup.seats().length;
    // A game that Resume holds may be another table's altogether.
    return justNow || (hasChanged && stayers >= PLAYERS.least) ? { match, leavers } : undefined;
  }

  /** Brings the interrupted game back. The computer plays for those who have left, until they return. */
  goBack(): void {
    const { table } = this.app;
    table.resume(this.interruption()?.match);
    table.match.players.forEach((player, seat) => {
      const person = table.lineup.seats()[table.lineup.placeOf(player)];
      const kind = person?.kind ?? (table.isComputer(seat) ? table.kindOf(seat) : STAND_IN);
      if (kind !== table.kindOf(seat)) table.setKind(seat, kind);
    });
  }

  private leaversOf({ players }: Match): number[] {
    const { lineup } = this.app.table;
    return lineup
      .linkByName(players)
      .flatMap((player, seat) => (lineup.placeOf(player) < 0 ? seat : []));
  }

  /** Where a member of the line-up sits in the game on the board, or -1. */
  private seatOnBoard(place: number): number {
    const { lineup, match } = this.app.table;
    return match.players.findIndex((player) => lineup.placeOf(player) === place);
  }

  private changeOffBoard(place: number, changes: Partial<Seat>): void {
    const { table } = this.app;
    table.lineup.change(place, changes);
    // Whatever shows the line-up catches up, as if another tab had changed it.
    table.followOtherTabs();
  }

  private interrupt(seats: readonly Seat[]): void {
    const { match } = this.app.table;
    if (isClassicInProgress(match)) this.interrupted = match;
    this.seat(seats);
    if (this.before?.people === this.people()) this.app.table.resume(this.before.match);
  }

  private people(): string {
    return JSON.stringify(this.app.table.lineup.seats(), ["name", "kind", "color"]);
  }

  private seat(seats: readonly Seat[]): void {
    const { table } = this.app;
    this.largeTable = undefined;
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
    const isAway = (name: string): boolean =>
      !seated.some((seat) => plainName(seat.name) === plainName(name));
    const [name = "", ...bench] = settingsStore.current().bench.filter(isAway);
    settingsStore.update({ bench });
    return { ...NEWCOMER, name };
  }
}

function isClassicInProgress(match: Match): boolean {
  return modeOf(match).allowsTableChanges && hasStarted(match.game) && !isOver(match.game);
}
