// What outlasts a single game: the players, the next target and the game set aside.

import { hasStarted, isOver, newGame, TARGETS, type Game } from "./game";
import { tidyName, type Player } from "./players";

/** A game together with its players. */
export interface Match {
  readonly players: readonly Player[];
  readonly game: Game;
}

export class Table {
  match: Match = { players: [{ name: "" }, { name: "" }], game: newGame() };
  /** The unfinished match that Resume would bring back. */
  aside: Match | null = null;
  nextTarget: number = TARGETS.usual;

  get game(): Game {
    return this.match.game;
  }

  /** Takes the game as it stands after a move. */
  advance(game: Game): void {
    this.match = { ...this.match, game };
  }

  /** Puts a new game on the board. One in progress is set aside, not lost. */
  begin(game: Game): void {
    if (hasStarted(this.game)) this.aside = this.unfinishedMatch();
    this.match = { ...this.match, game };
  }

  /** Swaps the match set aside with the one on the board. */
  resume(): void {
    if (this.aside) [this.match, this.aside] = [this.aside, this.unfinishedMatch()];
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    this.nextTarget = target;
    if (!hasStarted(this.game)) this.begin(newGame(target));
  }

  rename(player: number, typed: string): void {
    const players = this.match.players.with(player, { name: tidyName(typed) });
    this.match = { ...this.match, players };
  }

  private unfinishedMatch(): Match | null {
    return hasStarted(this.game) && !isOver(this.game) ? this.match : null;
  }
}
