import type { Game } from "../game";
import type { Table } from "../match/table";
import type { StoredData } from "../storage/stored-data";
import type { Scenes } from "../views/scene";

/** What main.ts hands to every feature. */
export interface Context {
  /** The match on the board. */
  readonly table: Table;
  /** What the board shows. It lags behind the table while the die tumbles. */
  readonly scenes: Scenes;
  readonly data: StoredData;
  /** Shows positions one after another, with the die. The last must be the game on the table. */
  readonly playBack: (positions: readonly Game[]) => void;
}

/** What the result's Play again button says and does. */
export interface Rematch {
  readonly label: string;
  start(): void;
}

/** A feature's part of Ways to play. */
export interface MenuEntry {
  readonly controls: readonly HTMLElement[];
  /** Brings the controls up to date, and returns the line that stands under the choice's name. */
  refresh(): string;
}

/** A module that is downloaded together with Ways to play. */
export interface CreatesMenuEntry {
  createMenuEntry(context: Context): MenuEntry;
}

/** The evening's wins, as the result hands them to Ways to play. */
export interface EveningWins {
  hasWins(): boolean;
  /** Clears the wins, and offers Undo. */
  clearWins(): void;
  /** Calls back whenever the wins have been counted again. */
  subscribe(listener: () => void): void;
}

/** How the day stands, for the tray and the result. */
export interface Today {
  readonly streak: number;
  readonly isEarned: boolean;
  readonly isGameDone: boolean;
}
