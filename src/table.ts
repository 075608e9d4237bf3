// The match on the board, and the one set aside. Each change is saved here, and only then told to
// the subscribers.

import { hasStarted, isOver, newGame, type Game } from "./game";
import { Lineup, playerIn } from "./lineup";
import { tidyName, type Player } from "./players";
import type { Match } from "./record";
import { seatingOf } from "./replay";
import { isUnfinished, nextOffer } from "./resume";
import { changeSeat, kindAt, type PlayerKind, type Seat } from "./seats";
import type { SavedGames } from "./storage/saved-games";
import type { SettingsStore } from "./storage/settings";
import { Subscribers } from "./subscribers";
import { isFixed, type Terms } from "./terms";

export interface TableParts {
  readonly newId: () => string;
  readonly savedGames: SavedGames;
  readonly settingsStore: SettingsStore;
  readonly keepFinished: (match: Match) => void;
}

/** "taken" means that another tab has taken up the game that was on this board. */
export type Change = "move" | "taken" | "other";

export class Table {
  match: Match;
  /** The unfinished match that Resume would bring back. */
  aside: Match | null;
  /** The match on the board as it was won. Renaming a seat after that doesn't change it. */
  won: Match | null = null;
  readonly lineup: Lineup;
  /** A win on this board ends the offer. A finished game that is only shown here doesn't. */
  private hasOfferLapsed = false;
  private readonly subscribers = new Subscribers<Change>();

  /** Always opens on a new game. One left unfinished is set aside. */
  constructor(private readonly parts: TableParts) {
    this.lineup = new Lineup(parts.settingsStore);
    this.match = this.seated(this.nextGame());
    this.aside = parts.savedGames.lastUnfinished();
  }

  subscribe(listener: (change: Change) => void): void {
    this.subscribers.add(listener);
  }

  get game(): Game {
    return this.match.game;
  }

  get nextTarget(): number {
    return this.parts.settingsStore.current().target;
  }

  /** A new game for the line-up. */
  nextGame(starter = 0): Game {
    const players = this.lineup.seats().length;
    return newGame(this.nextTarget, { players, starter: starter % players });
  }

  kindOf(player: number): PlayerKind {
    return kindAt(this.match.players[player].seatChanges);
  }

  isComputer(player: number): boolean {
    return this.kindOf(player) !== "human";
  }

  /** Takes the game as it stands after a move. */
  advance(game: Game): void {
    this.match = { ...this.match, game };
    this.won = isOver(game) ? this.match : null;
    this.hasOfferLapsed = isOver(game);
    if (this.won) this.parts.keepFinished(this.won);
    this.parts.savedGames.save(this.match);
    this.tell("move");
  }

  /** Puts a new game on the board, for the line-up. */
  begin(game: Game): void {
    this.take(this.seated(game));
  }

  /** Puts any match on the board. One in progress is set aside, not lost. */
  take(match: Match, change: Change = "other"): void {
    this.aside = this.asideAfterTaking(match);
    this.hasOfferLapsed = false;
    this.won = isOver(match.game) ? match : null;
    this.update(match, change);
  }

  /** Brings back an unfinished match as it stands now, wherever it was played last. */
  resume(match = this.aside): void {
    const latest = match && this.parts.savedGames.latest(match);
    if (!latest) return this.followOtherTabs();
    // Saving makes it this tab's, even if it has no move yet.
    this.parts.savedGames.save(latest);
    this.take(latest);
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    this.parts.settingsStore.update({ target });
    this.followLineup();
  }

  rename(player: number, typed: string): void {
    if (player === this.match.remote) return;
    const name = tidyName(typed);
    this.changePlayer(player, { name }, { name });
  }

  /** Hands a seat to a person or the computer, from the next move on. */
  setKind(player: number, kind: PlayerKind): void {
    if (isFixed(this.match)) return;
    const { seatChanges } = this.match.players[player];
    const changes = { seatChanges: changeSeat(seatChanges, kind, this.game.moves.length) };
    this.changePlayer(player, changes, { kind });
  }

  /** Notes how the match is to be counted. Nothing on the board shows that, so nobody is told. */
  amend(terms: Terms): void {
    if (this.won) return;
    this.match = { ...this.match, ...terms };
    if (isUnfinished(this.match)) this.parts.savedGames.save(this.match);
  }

  /** A game is live in one tab. If another has taken this one up, it is set aside here. */
  followOtherTabs(): void {
    const isTaken = !this.won && this.parts.savedGames.isHeldElsewhere(this.match);
    if (isTaken) this.take(this.seated(this.nextGame()), "taken");
    this.followLineup();
  }

  private asideAfterTaking({ id }: Match): Match | null {
    const staysOnOffer = !this.hasOfferLapsed && this.aside?.id !== id;
    const offer = staysOnOffer ? this.aside : null;
    if (!isUnfinished(this.match) || this.match.id === id) return offer;
    // Another tab may have played on in it, or discarded it.
    const leaving = this.parts.savedGames.latest(this.match);
    return leaving ? nextOffer(offer, leaving) : offer;
  }

  /** Until its first move, an ordinary game follows the line-up and the target. */
  private followLineup(): void {
    if (!hasStarted(this.game) && !isFixed(this.match)) {
      const next = this.nextGame(seatingOf(this.game).starter);
      // The very same game, if it can be, so that a pause in it runs on.
      const isSame = JSON.stringify(next) === JSON.stringify(this.game);
      this.match = { ...this.seated(isSame ? this.game : next), id: this.match.id };
    }
    this.tell("other");
  }

  private changePlayer(player: number, changes: Partial<Player>, remembered: Partial<Seat>): void {
    if (!isFixed(this.match)) this.lineup.change(player, remembered);
    const players = this.match.players.map((old, index) =>
      index === player ? { ...old, ...changes } : old,
    );
    this.update({ ...this.match, players });
  }

  private update(match: Match, change: Change = "other"): void {
    this.match = match;
    if (isUnfinished(match)) this.parts.savedGames.save(match);
    this.tell(change);
  }

  /** The game on offer may have been played on elsewhere, or pushed out of a full list by a save. */
  private tell(change: Change): void {
    this.aside &&= this.parts.savedGames.latest(this.aside);
    this.subscribers.tell(change);
  }

  private seated(game: Game): Match {
    const players = this.lineup.seats().slice(0, game.scores.length).map(playerIn);
    return { id: this.parts.newId(), players, game };
  }
}
