// What outlasts a single game: the players, the next target and the game set aside.
// Each change is saved here, before anything shows it.

import { hasStarted, isOver, newGame, type Game } from "./game";
import { Lineup, seated } from "./lineup";
import { tidyName, type Player } from "./players";
import type { Match } from "./record";
import { changeSeat, kindAt, type PlayerKind } from "./seats";
import type { SavedGames } from "./storage/saved-games";
import type { SettingsStore } from "./storage/settings";
import { Subscribers } from "./subscribers";

export interface TableParts {
  readonly newId: () => string;
  readonly savedGames: SavedGames;
  readonly settingsStore: SettingsStore;
  readonly keepFinished: (match: Match) => void;
}

export type Change = "move" | "other";

export class Table {
  match: Match;
  /** The unfinished match that Resume would bring back. */
  aside: Match | null;
  private readonly lineup: Lineup;
  private readonly subscribers = new Subscribers<Change>();

  /** Always opens on a new game. One left unfinished is set aside. */
  constructor(private readonly parts: TableParts) {
    this.lineup = new Lineup(parts.settingsStore);
    const players = this.lineup.players();
    this.match = { id: parts.newId(), players, game: newGame(this.nextTarget) };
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

  kindOf(player: number): PlayerKind {
    return kindAt(this.match.players[player].seatChanges);
  }

  isComputer(player: number): boolean {
    return this.kindOf(player) !== "human";
  }

  /** Takes the game as it stands after a move. */
  advance(game: Game): void {
    this.match = { ...this.match, game };
    if (isOver(game)) this.parts.keepFinished(this.match);
    this.parts.savedGames.save(this.match);
    this.subscribers.tell("move");
  }

  /** Puts a new game on the board. One in progress is set aside, not lost. */
  begin(game: Game): void {
    if (hasStarted(this.game)) this.aside = this.unfinishedMatch();
    const players = this.match.players.map(({ name, seatChanges }) =>
      seated(name, kindAt(seatChanges)),
    );
    this.match = { id: this.parts.newId(), players, game };
    this.subscribers.tell("other");
  }

  /** Swaps the match set aside with the one on the board. */
  resume(): void {
    this.refreshAside();
    if (!this.aside) return;
    [this.match, this.aside] = [this.aside, this.unfinishedMatch()];
    this.saveIfUnfinished();
    this.lineup.rememberNames(this.match.players);
    this.lineup.rememberOpponent(this.kindOf(1));
    this.subscribers.tell("other");
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    this.parts.settingsStore.update({ target });
    if (!hasStarted(this.game)) this.begin(newGame(target));
    else this.subscribers.tell("other");
  }

  rename(player: number, typed: string): void {
    this.changePlayer(player, { name: tidyName(typed) });
    this.lineup.rememberNames(this.match.players);
    this.subscribers.tell("other");
  }

  /** Hands a seat to a person or the computer, from the next move on. */
  setKind(player: number, kind: PlayerKind): void {
    const seatChanges = changeSeat(
      this.match.players[player].seatChanges,
      kind,
      this.game.moves.length,
    );
    this.changePlayer(player, { seatChanges });
    this.lineup.rememberOpponent(this.kindOf(1));
    this.subscribers.tell("other");
  }

  /** A game is live in one tab. If another has taken this one up, it is set aside here. */
  followOtherTabs(): void {
    if (this.parts.savedGames.isHeldElsewhere(this.match)) this.begin(newGame(this.nextTarget));
    this.refreshAside();
    this.subscribers.tell("other");
  }

  private refreshAside(): void {
    this.aside &&= this.parts.savedGames.latest(this.aside);
  }

  private changePlayer(player: number, changes: Partial<Player>): void {
    const { players } = this.match;
    this.match = {
      ...this.match,
      players: players.with(player, { ...players[player], ...changes }),
    };
    this.saveIfUnfinished();
  }

  private saveIfUnfinished(): void {
    if (this.unfinishedMatch()) this.parts.savedGames.save(this.match);
  }

  private unfinishedMatch(): Match | null {
    return hasStarted(this.game) && !isOver(this.game) ? this.match : null;
  }
}
