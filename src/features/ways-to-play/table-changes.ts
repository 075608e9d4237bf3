// People joining and leaving. Each change of who is here starts a new game, and sets the old one aside.

import { hasStarted, isOver, PLAYERS } from "../../game";
import { plainName } from "../../lib/text";
import type { Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { tidyName } from "../../match/names";
import { isHuman, type Person, type PlayerKind, type Seat } from "../../match/players";
import type { Context } from "../context";

const MOST_REMEMBERED = 5;
/** The level that plays for someone who has left. */
const STAND_IN = "steady";
const NEWCOMER: Seat = { name: "", kind: "human" };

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

  constructor(private readonly context: Context) {}

  /** If the changes from here on cancel out, the game on the board comes back. */
  begin(): void {
    this.before = { match: this.context.table.match, people: this.people() };
  }

  add(): void {
    const seats = this.context.table.lineup.seats();
    this.interrupt([...seats, this.nextPerson(seats)]);
  }

  /** A game needs two, so the computer takes the place of one of the last two. */
  remove(place: number): void {
    const seats: Seat[] = this.context.table.lineup.seats();
    const standIn: Seat[] = seats.length === PLAYERS.least ? [{ name: "", kind: STAND_IN }] : [];
    this.remember(seats.splice(place, 1, ...standIn));
    this.interrupt(seats);
  }

  rename(place: number, typed: string): void {
    const [{ table }, seat] = [this.context, this.seatOnBoard(place)];
    if (seat >= 0) table.rename(seat, typed);
    else this.changeOffBoard(place, { name: tidyName(typed) });
  }

  setKind(place: number, kind: PlayerKind): void {
    const [{ table }, seat] = [this.context, this.seatOnBoard(place)];
    if (seat >= 0) table.setKind(seat, kind);
    else this.changeOffBoard(place, { kind });
  }

  /** The first person in the line-up, against one other player, in the first two colours. */
  pairWith(kind: PlayerKind): void {
    const seats = this.context.table.lineup.seats();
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
    const [{ id, name }] = this.context.table.lineup.seats();
    this.seat((this.largeTable ?? []).map((each) => (each.id === id ? { ...each, name } : each)));
  }

  /** Starts a game for the line-up, unless the one on the board is theirs. */
  sitDown(): void {
    const { table } = this.context;
    const seats = table.lineup.seats().map((_, place) => this.seatOnBoard(place));
    const isTheirs = seats.length === table.match.players.length && !seats.includes(-1);
    if (!isTheirs || table.wonMatch) table.startGame(table.nextGame());
  }

  interruption(): Interruption | undefined {
    const { table, data } = this.context;
    if (isClassicInProgress(table.match)) {
      const leavers = this.leaversOf(table.match).filter((seat) => !table.isComputer(seat));
      return leavers.length > 0 ? { match: table.match, leavers } : undefined;
    }
    const justNow = this.interrupted && data.unfinishedGames.latest(this.interrupted);
    const match = justNow ?? table.resumable;
    if (!match || !isClassicInProgress(match) || !table.mode.isClassic) return undefined;
    const leavers = this.leaversOf(match);
    const stayers = match.players.length - leavers.length;
    const hasChanged = leavers.length > 0 || stayers < table.lineup.seats().length;
    // A game that Resume holds may be another table's altogether.
    return justNow || (hasChanged && stayers >= PLAYERS.least) ? { match, leavers } : undefined;
  }

  /** Brings the interrupted game back. The computer plays for those who have left, until they return. */
  goBack(): void {
    const { table } = this.context;
    table.resume(this.interruption()?.match);
    table.match.players.forEach((player, seat) => {
      const person = table.lineup.seats()[table.lineup.placeOf(player)];
      const kind = person?.kind ?? (table.isComputer(seat) ? table.kindOf(seat) : STAND_IN);
      if (kind !== table.kindOf(seat)) table.setKind(seat, kind);
    });
  }

  private leaversOf({ players }: Match): number[] {
    const { lineup } = this.context.table;
    return lineup
      .linkByName(players)
      .flatMap((player, seat) => (lineup.placeOf(player) < 0 ? seat : []));
  }

  /** Where a member of the line-up sits in the game on the board, or -1. */
  private seatOnBoard(place: number): number {
    const { lineup, match } = this.context.table;
    return match.players.findIndex((player) => lineup.placeOf(player) === place);
  }

  private changeOffBoard(place: number, changes: Partial<Seat>): void {
    const { table } = this.context;
    table.lineup.change(place, changes);
    table.refresh();
  }

  private interrupt(seats: readonly Seat[]): void {
    const { match } = this.context.table;
    if (isClassicInProgress(match)) this.interrupted = match;
    this.seat(seats);
    if (this.before?.people === this.people()) this.context.table.resume(this.before.match);
  }

  private people(): string {
    return JSON.stringify(this.context.table.lineup.seats(), ["name", "kind", "color"]);
  }

  private seat(seats: readonly Seat[]): void {
    const { table } = this.context;
    this.largeTable = undefined;
    table.lineup.set(seats);
    table.startGame(table.nextGame());
  }

  /** People who leave keep their names, and are the first to be seated again. */
  private remember(leaving: readonly Seat[]): void {
    const { settings } = this.context.data;
    const names = leaving.flatMap((seat) => (seat.name && isHuman(seat) ? seat.name : []));
    const bench = [...new Set([...names, ...settings.current().bench])];
    settings.update({ bench: bench.slice(0, MOST_REMEMBERED) });
  }

  private nextPerson(seated: readonly Seat[]): Seat {
    const { settings } = this.context.data;
    const isAway = (name: string): boolean =>
      !seated.some((seat) => plainName(seat.name) === plainName(name));
    const [name = "", ...bench] = settings.current().bench.filter(isAway);
    settings.update({ bench });
    return { ...NEWCOMER, name };
  }
}

function isClassicInProgress(match: Match): boolean {
  return modeOf(match).isClassic && hasStarted(match.game) && !isOver(match.game);
}
