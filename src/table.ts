// What outlasts a single game: the players, the next target and the game set aside.
// Each change is saved here, before anything shows it.

import { hasStarted, isOver, newGame, type Game } from "./game";
import { tidyName, type Player } from "./players";
import type { Match } from "./record";
import { changeSeat, kindAt, type Kind } from "./seats";
import type { SavedGames } from "./storage/saved-games";
import type { Preferences } from "./storage/settings";

export interface TableParts {
  readonly newId: () => string;
  readonly savedGames: SavedGames;
  readonly preferences: Preferences;
  readonly keepFinished: (match: Match) => void;
}

export class Table {
  match: Match;
  /** The unfinished match that Resume would bring back. */
  aside: Match | null;

  /** Always opens on a new game. One left unfinished is set aside. */
  constructor(private readonly parts: TableParts) {
    const { names, opponent } = parts.preferences.current();
    const kinds: Kind[] = ["human", opponent];
    const players = names.map((name, player) => seated(name, kinds[player]));
    this.match = { id: parts.newId(), players, game: newGame(this.nextTarget) };
    this.aside = parts.savedGames.lastUnfinished();
  }

  get game(): Game {
    return this.match.game;
  }

  get nextTarget(): number {
    return this.parts.preferences.current().target;
  }

  kindOf(player: number): Kind {
    return kindAt(this.match.players[player].seats);
  }

  /** Takes the game as it stands after a move. */
  advance(game: Game): void {
    this.match = { ...this.match, game };
    if (isOver(game)) this.parts.keepFinished(this.match);
    this.parts.savedGames.save(this.match);
  }

  /** Puts a new game on the board. One in progress is set aside, not lost. */
  begin(game: Game): void {
    if (hasStarted(this.game)) this.aside = this.unfinishedMatch();
    const players = this.match.players.map(({ name, seats }) => seated(name, kindAt(seats)));
    this.match = { id: this.parts.newId(), players, game };
  }

  /** Swaps the match set aside with the one on the board. */
  resume(): void {
    this.refreshAside();
    if (!this.aside) return;
    [this.match, this.aside] = [this.aside, this.unfinishedMatch()];
    this.keepPlayers(this.match.players);
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    this.parts.preferences.update({ target });
    if (!hasStarted(this.game)) this.begin(newGame(target));
  }

  rename(player: number, typed: string): void {
    this.changePlayer(player, { name: tidyName(typed) });
  }

  /** Hands a seat to a person or the computer, from the next move on. */
  seat(player: number, kind: Kind): void {
    const seats = changeSeat(this.match.players[player].seats, kind, this.game.moves.length);
    this.changePlayer(player, { seats });
  }

  /** A game is live in one tab. If another has taken this one up, it is set aside here. */
  followOtherTabs(): void {
    if (this.parts.savedGames.isHeldElsewhere(this.match)) this.begin(newGame(this.nextTarget));
    this.refreshAside();
  }

  private refreshAside(): void {
    this.aside &&= this.parts.savedGames.latest(this.aside);
  }

  private changePlayer(player: number, changes: Partial<Player>): void {
    const { players } = this.match;
    this.keepPlayers(players.with(player, { ...players[player], ...changes }));
  }

  private keepPlayers(players: readonly Player[]): void {
    this.match = { ...this.match, players };
    if (this.unfinishedMatch()) this.parts.savedGames.save(this.match);
    this.parts.preferences.update({
      names: players.map(({ name }) => name),
      opponent: this.kindOf(1),
    });
  }

  private unfinishedMatch(): Match | null {
    return hasStarted(this.game) && !isOver(this.game) ? this.match : null;
  }
}

function seated(name: string, kind: Kind): Player {
  return { name, seats: changeSeat([], kind, 0) };
}
