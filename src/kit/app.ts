// All that a feature is given. It imports no other feature, so any of them can be deleted.

import type { Choice, Game } from "../game";
import type { Match } from "../record";
import type { PlayerKind } from "../seats";
import type { StoredData } from "../storage/stored-data";
import type { Table } from "../table";
import type { Scenes } from "../views/scene";

export interface App extends StoredData {
  readonly table: Table;
  /** What the board shows, which is behind the table while the die tumbles. */
  readonly scenes: Scenes;
  /** Shows positions one after another, with the die. The last must be the game on the table. */
  readonly playBack: (positions: readonly Game[]) => void;
  readonly offers: Offers;
  /** The special games that Play… lists. */
  readonly ways: Way[];
}

export interface Way {
  /** Of its button. */
  readonly id: string;
  readonly title: string;
  readonly line: string;
  /** Whose pig it shows. */
  readonly kind: PlayerKind;
  start(): void;
  /** What Rematch says and does, if the match that was won is one of these. */
  rematchFor(match: Match): { readonly label: string; start(): void } | undefined;
}

/** One seat in one match. */
export interface PlayedSeat {
  readonly match: Match;
  readonly player: number;
}

/** What features do for one another. Each fills in its own, and any may be missing. */
export interface Offers {
  /** Null means not yet. */
  chooseMove?: (kind: PlayerKind, game: Game) => Choice | null;
  tryAgain?: (seats: readonly PlayedSeat[]) => void;
  openReview?: (match: Match) => void;
  openMap?: (match: Match) => void;
  exportGames?: () => void;
  /** Moves to a new version, and answers whether there is one. */
  update?: () => Promise<boolean>;
  /** Reloads with nothing lost, and answers whether it could. */
  reload?: () => Promise<boolean>;
}
