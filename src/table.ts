// The match on the board. Each change is saved here, and only then told to the subscribers.

import { hasStarted, isOver, newGame, type Game } from "./game";
import { Lineup, playersFor } from "./lineup";
import type { Mode } from "./modes/classic";
import { OffBoardGames } from "./off-board";
import { tidyName, type Player } from "./players";
import type { Match } from "./record";
import { isUnfinished } from "./resume";
import { changeSeat, kindAt, type PlayerKind, type Seat } from "./seats";
import type { SavedGames } from "./storage/saved-games";
import type { SettingsStore } from "./storage/settings";
import { Subscribers } from "./subscribers";
import { modeOf, type Terms } from "./terms";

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
  /** The match on the board as it was won. Renaming a seat after that doesn't change it. */
  won: Match | null = null;
  readonly lineup: Lineup;
  private readonly offBoard: OffBoardGames;
  private readonly subscribers = new Subscribers<Change>();

  /** Always opens on a new game, which a person starts. One left unfinished is set aside. */
  constructor(private readonly parts: TableParts) {
    this.lineup = new Lineup(parts.settingsStore);
    this.offBoard = new OffBoardGames(parts.savedGames);
    this.match = this.newMatch(this.gameForAPerson());
  }

  subscribe(listener: (change: Change) => void): void {
    this.subscribers.add(listener);
  }

  get game(): Game {
    return this.match.game;
  }

  get mode(): Mode {
    return modeOf(this.match);
  }

  /** The match that Resume would bring back. */
  get aside(): Match | null {
    return this.offBoard.resumable;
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
    return this.mode.playedBy(player) === "computer";
  }

  /** Takes the game as it stands after a move. */
  advance(game: Game): void {
    this.match = { ...this.match, game };
    this.won = isOver(game) ? this.match : null;
    this.offBoard.noteMove(game);
    if (this.won) this.parts.keepFinished(this.won);
    this.parts.savedGames.save(this.match);
    this.announce("move");
  }

  /** Puts a new game on the board, for the line-up. */
  begin(game: Game): void {
    this.take(this.newMatch(game));
  }

  /** Puts any match on the board. One in progress is set aside, not lost. */
  take(match: Match, change: Change = "other"): void {
    this.offBoard.swap(this.match, match);
    const linked = this.linkedToLineup(match);
    this.won = isOver(match.game) ? linked : null;
    this.update(linked, change);
  }

  /** Brings back an unfinished match as it stands now, wherever it was played last. */
  resume(match = this.aside): void {
    const saved = match && this.parts.savedGames.latest(match);
    if (saved) {
      // Saving makes it this tab's, even if it has no move yet.
      this.parts.savedGames.save(saved);
      this.take(saved);
    }
    this.followOtherTabs();
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    if (this.mode.whyTargetIsFixed) return;
    if (!this.mode.allowsTableChanges)
      return this.update({ ...this.match, game: { ...this.game, target } });
    this.parts.settingsStore.update({ target });
    this.followLineup(() => this.nextGame(this.game.toPlay));
    this.announce("other");
  }

  rename(player: number, typed: string): void {
    if (this.mode.playedBy(player) === "friend") return;
    const name = tidyName(typed);
    if (!this.mode.allowsTableChanges) this.lineup.setOwnName(name);
    this.changePlayer(player, { name }, { name });
  }

  /** Hands a seat to a person or the computer, from the next move on. */
  setKind(player: number, kind: PlayerKind): void {
    if (!this.mode.allowsTableChanges) return;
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

  /** Catches up with what other tabs have done to this game and to the line-up. */
  followOtherTabs(): void {
    if (this.offBoard.isInAnotherTab(this.match))
      this.take(this.newMatch(this.gameForAPerson()), "taken");
    this.followLineup(() => this.gameForAPerson(this.game.toPlay));
    this.announce("other");
  }

  /** Until its first move, a classic game follows the line-up and the target. A new name alone restarts nothing. */
  private followLineup(restart: () => Game): void {
    if (hasStarted(this.game) || !this.mode.allowsTableChanges) return;
    const players = (): Player[] => playersFor(this.lineup.seats());
    const isSame =
      this.game.target === this.nextTarget && seating(players()) === seating(this.match.players);
    this.match = { ...this.match, game: isSame ? this.game : restart(), players: players() };
  }

  /** A person starts any game that nobody here asked for, so that it doesn't play by itself. */
  private gameForAPerson(fromSeat = 0): Game {
    this.lineup.requireHuman();
    return this.nextGame(this.lineup.nextHumanSeat(fromSeat));
  }

  /** A match from an older version, or from another device, knows its players only by name. */
  private linkedToLineup(match: Match): Match {
    if (!modeOf(match).allowsTableChanges) return match;
    return { ...match, players: this.lineup.linkByName(match.players) };
  }

  /** Changes a player in this match, and the same person in the line-up, if they are still in it. */
  private changePlayer(player: number, inMatch: Partial<Player>, inLineup: Partial<Seat>): void {
    const place = this.lineup.placeOf(this.match.players[player]);
    if (place >= 0) this.lineup.change(place, inLineup);
    const players = this.match.players.map((old, index) =>
      index === player ? { ...old, ...inMatch } : old,
    );
    this.update({ ...this.match, players });
  }

  private update(match: Match, change: Change = "other"): void {
    this.match = match;
    if (isUnfinished(match)) this.parts.savedGames.save(match);
    this.announce(change);
  }

  private announce(change: Change): void {
    this.offBoard.refresh();
    this.subscribers.tell(change);
  }

  private newMatch(game: Game): Match {
    const players = playersFor(this.lineup.seats().slice(0, game.scores.length));
    return { id: this.parts.newId(), players, game };
  }
}

/** Who sits where, and who plays for them, as text that can be compared. */
function seating(players: readonly Player[]): string {
  return JSON.stringify(players.map((player) => ({ ...player, name: "" })));
}
