// The way out of `pig:saved`, the old list of games in progress. The list itself stays, since a tab
// that runs an older version may still be writing it.

import type { Problem } from "../parsing";
import type { Match } from "../record";
import { readableSaves, SAVED_GAMES } from "./saved-games";
import { openSlot, type Store } from "./store";

export interface OldList {
  /** Hands over each unfinished game. `age` counts from the newest. */
  forEach(copy: (match: Match, holder: string, age: number) => void): void;
  /** An old tab then lets go of the game, and `forEach` no longer gives it. */
  strikeOff(id: string, holder: string): void;
}

export function openOldList(store: Store, onUnreadable: (problem: Problem) => void): OldList {
  const slot = openSlot(store, SAVED_GAMES, onUnreadable);

  return {
    forEach(copy) {
      const saves = readableSaves(store.read(SAVED_GAMES.key));
      saves.forEach(({ match, holder }, age) => match && copy(match, holder, age));
      // Only now, with the sound games copied, may a damaged list be moved aside.
      slot.read();
    },
    strikeOff(id, holder) {
      const saves = slot.read();
      if (!saves.some((save) => save.id === id && save.match)) return;
      slot.write(saves.map((save) => (save.id === id ? { id, holder, match: null } : save)));
    },
  };
}
