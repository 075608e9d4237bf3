// Remembers which unfinished game is this tab's own, so that Resume offers it after a reload.

import { hasStarted } from "../game";
import type { Match } from "../match/match";
import { chooseGameToResume } from "../match/resume";
import type { Store } from "./store";

/** In the tab's own store, it holds the game's id. */
const KEY = "own-game";

interface StoredGames {
  latest(match: Pick<Match, "id">): Match | null;
  /** Newest first. */
  list(): Match[];
}

export class OwnGame {
  private match: Match | null = null;

  constructor(
    private readonly tabStore: Store,
    private readonly games: StoredGames,
  ) {}

  /** This tab's own game if it has one, or else the best game to resume from any tab. */
  find(): Match | null {
    const own = this.games.latest({ id: this.tabStore.read(KEY) ?? "" });
    if (own && hasStarted(own.game)) return own;
    return this.games.list().reduceRight<Match | null>(chooseGameToResume, null);
  }

  /** Takes a match that is being played here as the tab's own, unless it is only a stray press. */
  notePlaying(match: Match): void {
    const before = this.match ? this.games.latest(this.match) : this.find();
    this.match = chooseGameToResume(before, match);
    if (this.tabStore.read(KEY) !== this.match.id) this.tabStore.write(KEY, this.match.id);
  }
}
