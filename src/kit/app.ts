// All that a feature can ask for. Each picks what it needs, and imports no other feature.

import type { Choice, Game } from "../game";
import type { Match } from "../record";
import type { Settings } from "../storage/settings";
import type { StoredData } from "../storage/stored-data";
import type { Table } from "../table";
import type { Scenes } from "../views/scene";
import type { Lazy, Loader } from "./lazy";

export interface App extends StoredData {
  readonly table: Table;
  /** What the board shows, which is behind the table while the die tumbles. */
  readonly scenes: Scenes;
  /** Shows positions one after another, with the die. The last must be the game on the table. */
  readonly playBack: (positions: readonly Game[]) => void;
  /** Downloads a feature's code when it is first wanted. */
  readonly lazy: Loader;
  readonly services: Services;
  /** What Ways to play lists, beside the computer and the line-up. */
  readonly menu: Lazy<MenuEntry>[];
  /** Each gives the rematch for its own kind of match, and nothing for any other. */
  readonly rematches: ((match: Match) => Rematch | undefined)[];
  /** The switches that Settings lists beside its own. */
  readonly switches: SettingSwitch[];
}

/** What a feature adds to Ways to play. A press on a tile, or on a button at the top, closes the dialog. */
export interface MenuEntry {
  readonly top?: HTMLElement;
  readonly tile?: HTMLElement;
  readonly foot?: HTMLElement;
  /** Brings it up to date, each time that the dialog opens. */
  refresh?(): void;
}

export interface Rematch {
  readonly label: string;
  start(): void;
}

export interface SettingSwitch {
  readonly id: string;
  readonly setting: keyof Settings;
  readonly title: string;
  readonly description: string;
}

/** One seat in one match. */
export interface PlayedSeat {
  readonly match: Match;
  readonly player: number;
}

/** One person's seats in many games, newest first, or the seats of one game for the player to choose from. */
export type TryAgainRequest =
  { readonly person: readonly PlayedSeat[] } | { readonly oneOf: readonly PlayedSeat[] };

/** What features do for one another. Each fills in its own, so any may be missing. */
export interface Services {
  /** Null means not yet. */
  choosePerfectly?: (game: Game) => Choice | null;
  tryAgain?: (request: TryAgainRequest) => void;
  openReview?: (match: Match) => void;
  openMap?: (match: Match) => void;
  /** Only while the evening has wins. */
  clearWins?: () => void;
  /** Whether a game by link has a turn that the friend has not been sent. */
  isUnsent?: (match: Match) => boolean;
  exportGames?: () => void;
  /** Moves to a new version, and answers whether there is one. */
  update?: () => Promise<boolean>;
  /** Reloads with nothing lost, and answers whether it could. */
  reload?: () => Promise<boolean>;
}
