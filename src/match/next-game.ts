// Remembers the seats and the choices between visits, and makes new matches from them.

import { configOf, isSameConfig, newGameFrom, type GameConfig } from "../house-rules";
import { isSameName } from "../lib/text";
import type { Match } from "./match";
import { isHuman, type PlayerKind, type Seat, type TableSeat } from "./players";
import { isGroupOfPeople, NEWCOMER, nextSeats, toPlayers } from "./seating";

/** What the players have chosen for their next game. */
export interface GameChoices extends GameConfig {
  readonly hasRealDice: boolean;
}

/** The settings that describe the next game. */
interface SavedSetup extends GameChoices {
  readonly seats: readonly TableSeat[];
  readonly displacedSeats?: readonly TableSeat[];
  /** The name for the daily game and games by link. */
  readonly ownName: string;
}

export interface TableSettings {
  current(): SavedSetup;
  update(changes: Partial<SavedSetup>): void;
}

export class NextGame {
  constructor(
    private readonly settings: TableSettings,
    private readonly newId: () => string,
  ) {}

  /** The target, the rule set and the dice of the next classic game. */
  get choices(): GameChoices {
    return this.settings.current();
  }

  save(changes: Partial<SavedSetup>): void {
    this.settings.update(changes);
  }

  /** Saves the seats. A group that makes way for the computer is kept, to come back. */
  saveSeats(seats: readonly TableSeat[]): void {
    const before = this.settings.current();
    const displaced = isGroupOfPeople(before.seats) ? before.seats : before.displacedSeats;
    this.settings.update({ seats, displacedSeats: isGroupOfPeople(seats) ? undefined : displaced });
  }

  newMatch(seats = this.settings.current().seats, starter = 0): Match {
    const seating = { players: seats.length, starter: starter % seats.length };
    const { choices } = this;
    return {
      id: this.newId(),
      players: toPlayers(seats),
      game: newGameFrom(choices, seating),
      ...(choices.hasRealDice && { hasRealDice: true }),
    };
  }

  /** The match for a newly opened page. A person starts, so nothing plays by itself. */
  openingMatch(): Match {
    const [first, ...others] = this.settings.current().seats;
    const seats = [others.some(isHuman) ? first : { ...first, kind: NEWCOMER.kind }, ...others];
    return this.newMatch(seats, seats.findIndex(isHuman));
  }

  /** Seats the first person of these against one other player, in the first two colours. */
  pairWith(seats: readonly Seat[], kind: PlayerKind): TableSeat[] {
    const [first = NEWCOMER] = seats.filter(isHuman);
    const second = kind === "human" ? this.findDisplacedFriend(first) : { name: "", kind };
    return [first, second].map((seat, color) => ({ ...seat, color }));
  }

  /** Gives an unstarted match new seats. Its game is kept if it still fits, to spare a redraw. */
  reseat(match: Match, seats: readonly TableSeat[]): Match {
    const fresh = this.newMatch(seats, match.game.starter);
    const stillFits =
      isSameConfig(configOf(fresh.game), configOf(match.game)) &&
      seats.length === match.players.length;
    return { ...fresh, id: match.id, game: stillFits ? match.game : fresh.game };
  }

  /** Brings an unstarted match up to date with the seats and choices that another tab has saved. */
  applyTo(match: Match): Match {
    const { seats } = this.settings.current();
    const kindsOf = (table: readonly Seat[]): string => table.map(({ kind }) => kind).join();
    if (kindsOf(seats) === kindsOf(nextSeats(match))) return this.reseat(match, seats);
    return { ...this.openingMatch(), id: match.id };
  }

  /** Finds who played with this person before the computer took that seat. */
  private findDisplacedFriend(person: Seat): Seat {
    const party = this.settings.current().displacedSeats?.filter(isHuman) ?? [];
    const candidates = [...party.slice(1), ...party.slice(0, 1)];
    return candidates.find(({ name }) => !name || !isSameName(name, person.name)) ?? NEWCOMER;
  }
}
