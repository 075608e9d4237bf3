// The seats and the choices that last from one visit to the next, and the new matches that are made from them.

import { contestOf, isSameContest, newContest, type Contest } from "../house-rules";
import { isSameName } from "../lib/text";
import type { Match } from "./match";
import { isHuman, type PlayerKind, type Seat, type TableSeat } from "./players";
import { isParty, NEWCOMER, nextSeats, playersFor } from "./seating";

/** What the players have chosen for their next game. */
export interface GameChoices extends Contest {
  readonly hasRealDice: boolean;
}

/** The part of the settings that belongs to the table. */
interface Remembered extends GameChoices {
  readonly seats: readonly TableSeat[];
  readonly displacedSeats?: readonly TableSeat[];
  /** The name for the daily game and games by link. */
  readonly ownName: string;
}

export interface TableSettings {
  current(): Remembered;
  update(changes: Partial<Remembered>): void;
}

export class RememberedTable {
  constructor(
    private readonly settings: TableSettings,
    private readonly newId: () => string,
  ) {}

  /** The target, the rule set and the dice of the next classic game. */
  get choices(): GameChoices {
    return this.settings.current();
  }

  save(changes: Partial<Remembered>): void {
    this.settings.update(changes);
  }

  /** When a game against the computer takes a party's place, the party is kept too, so that it can come back. */
  saveSeats(seats: readonly TableSeat[]): void {
    const before = this.settings.current();
    const displaced = isParty(before.seats) ? before.seats : before.displacedSeats;
    this.settings.update({ seats, displacedSeats: isParty(seats) ? undefined : displaced });
  }

  newMatch(seats = this.settings.current().seats, starter = 0): Match {
    const seating = { players: seats.length, starter: starter % seats.length };
    const { choices } = this;
    return {
      id: this.newId(),
      players: playersFor(seats),
      game: newContest(choices, seating),
      ...(choices.hasRealDice && { hasRealDice: true }),
    };
  }

  /** For a game that opens with no press on New Game. A person moves first, so that nothing plays by itself. */
  openingMatch(): Match {
    const [first, ...others] = this.settings.current().seats;
    const seats = [others.some(isHuman) ? first : { ...first, kind: NEWCOMER.kind }, ...others];
    return this.newMatch(seats, seats.findIndex(isHuman));
  }

  /** The first person among these seats against one other player, in the first two colours. */
  pairWith(seats: readonly Seat[], kind: PlayerKind): TableSeat[] {
    const [first = NEWCOMER] = seats.filter(isHuman);
    const second = kind === "human" ? this.displacedFriendOf(first) : { name: "", kind };
    return [first, second].map((seat, color) => ({ ...seat, color }));
  }

  /** Gives a match with no move other seats. It keeps its game if that still fits, so that the board isn't disturbed. */
  reseat(match: Match, seats: readonly TableSeat[]): Match {
    const fresh = this.newMatch(seats, match.game.starter);
    const stillFits =
      isSameContest(contestOf(fresh.game), contestOf(match.game)) &&
      seats.length === match.players.length;
    return { ...fresh, id: match.id, game: stillFits ? match.game : fresh.game };
  }

  /** Gives a match with no move what another tab has set. If the players have changed, the first person starts. */
  applyTo(match: Match): Match {
    const { seats } = this.settings.current();
    const kindsOf = (table: readonly Seat[]): string => table.map(({ kind }) => kind).join();
    if (kindsOf(seats) === kindsOf(nextSeats(match))) return this.reseat(match, seats);
    return { ...this.openingMatch(), id: match.id };
  }

  /** Whoever stayed to play the computer was the first of the party, unless that name has been typed over since. */
  private displacedFriendOf(person: Seat): Seat {
    const party = this.settings.current().displacedSeats?.filter(isHuman) ?? [];
    const candidates = [...party.slice(1), ...party.slice(0, 1)];
    return candidates.find(({ name }) => !name || !isSameName(name, person.name)) ?? NEWCOMER;
  }
}
