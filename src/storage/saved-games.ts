// What a table needs of its saves, and the old way of keeping them: in one list. The page uses
// unfinished-games.ts, and old-list.ts takes the games out of this list.

import { isOver } from "../game";
import { DAMAGED, isFields, parseJson, readList, type Parsed } from "../parsing";
import { fromRecord, toRecord, type Match } from "../record";
import { jsonFormat, type Slot, type Store } from "./store";

const MOST_KEPT = 10;
export const OWN_GAME_KEY = "own-game";

export interface Save {
  readonly id: string;
  /** The open page that saved it last, and so has it on its board. */
  readonly holder: string;
  /** Null once the game is over, which tells other tabs to stop offering it. */
  readonly match: Match | null;
}

/** Newest first. */
export const SAVED_GAMES = jsonFormat<readonly Save[]>({
  key: "saved",
  empty: [],
  readers: [({ games }) => readList(games, fromEntry)],
  fieldsOf: (saves) => ({ games: saves.map(toEntry) }),
});

/** The entries that can be read, even in a list that is damaged elsewhere. */
export function readableSaves(text: string | null): Save[] {
  const data = parseJson(text ?? "");
  const entries: unknown = isFields(data) && data.version === 1 && data.games;
  return Array.isArray(entries) ? entries.flatMap((entry) => fromEntry(entry).value ?? []) : [];
}

function toEntry({ id, holder, match }: Save): object {
  return { id, holder, record: match && toRecord(match) };
}

function fromEntry(entry: unknown): Parsed<Save> {
  if (!isFields(entry)) return DAMAGED;
  const { id, holder, record } = entry;
  if (typeof id !== "string" || typeof holder !== "string") return DAMAGED;
  if (record === null) return { value: { id, holder, match: null } };
  const { value: match, problem } = fromRecord(record);
  if (problem) return { problem };
  return match.id === id && !isOver(match.game) ? { value: { id, holder, match } } : DAMAGED;
}

export interface SavedGames {
  save(match: Match): void;
  /** The match to resume when the page opens: this tab's own, else the last one played. */
  lastUnfinished(): Match | null;
  /** A match as it stands now, wherever it was played. Null if it is over. */
  latest(match: Match): Match | null;
  isHeldElsewhere(match: Match): boolean;
  discard?(id: string): void;
}

/**
 * Saves in the old list. The page doesn't, but programs that import this may.
 * `tabStore` is this tab's alone, and outlasts a reload. `holder` is new with every page load.
 */
export function openSavedGames(
  slot: Slot<readonly Save[]>,
  tabStore: Store,
  holder: string,
): SavedGames {
  const find = (id: string | null): Save | undefined => slot.read().find((save) => save.id === id);

  return {
    save(match) {
      const save = { id: match.id, holder, match: isOver(match.game) ? null : match };
      const others = slot.read().filter(({ id }) => id !== match.id);
      slot.write([save, ...others].slice(0, MOST_KEPT));
      tabStore.write(OWN_GAME_KEY, match.id);
    },
    lastUnfinished() {
      return find(tabStore.read(OWN_GAME_KEY))?.match ?? slot.read().at(0)?.match ?? null;
    },
    latest(match) {
      const save = find(match.id);
      return save ? save.match : match;
    },
    isHeldElsewhere(match) {
      const save = find(match.id);
      return save !== undefined && save.holder !== holder;
    },
  };
}
