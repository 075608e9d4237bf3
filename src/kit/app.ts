// All that a feature can ask for. Each picks what it needs, and imports no other feature.

import type { Choice, Game } from "../game";
import type { Match } from "../record";
import type { Settings } from "../storage/settings";
import type { StoredData } from "../storage/stored-data";
import type { Table } from "../table";
import type { Scenes } from "../views/scene";
import type { Loader } from "./lazy";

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
  readonly menu: MenuEntry[];
  /** Each gives the rematch for its own kind of match, and nothing for any other. */
  readonly rematches: ((match: Match) => Rematch | undefined)[];
  /** The switches that Settings lists beside its own. */
  readonly switches: SettingSwitch[];
}

export interface MenuEntry {
  /** The id of its button. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** The path of a line drawing, on a grid of 24 by 24. */
  readonly icon: string;
  /** A featured entry goes at the top, and the others at the foot. */
  readonly isFeatured?: boolean;
  start(): void;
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

/** What features do for one another. Each fills in its own, so any may be missing. */
export interface Services {
  /** Null means not yet. */
  choosePerfectly?: (game: Game) => Choice | null;
  tryAgain?: (seats: readonly PlayedSeat[]) => void;
  openReview?: (match: Match) => void;
  openMap?: (match: Match) => void;
  /** Only while the evening has wins. */
  clearWins?: () => void;
  exportGames?: () => void;
  /** Moves to a new version, and answers whether there is one. */
  update?: () => Promise<boolean>;
  /** Reloads with nothing lost, and answers whether it could. */
  reload?: () => Promise<boolean>;
}
