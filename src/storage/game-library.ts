// All the finished games in a store. A job that replays or writes every game is done in slices.

import { PLAYERS } from "../game";
import { ID_LENGTH } from "../lib/random";
import { mapInSlices } from "../lib/slices";
import {
  FINISHED_GAME_PREFIX,
  finishedGameKeys,
  formatFinishedGame,
  hasFinishedGame,
  parseFinishedGame,
  peekNameCount,
  peekSortingTime,
  removeFinishedGame,
  type FinishedGame,
} from "./finished-games";
import { KEY_PREFIX, Store } from "./store";

export interface Listing {
  /** Newest first. */
  readonly games: readonly FinishedGame[];
  /** How many stored games could not be read, and were quarantined. */
  readonly unreadable: number;
  /** How many are from a newer version, and were left as they are. */
  readonly newer: number;
}

interface NewestGames {
  readonly count: number;
  readonly newest: readonly FinishedGame[];
}

const PROBE_KEY = "room";
/** A game's key takes room in the store too. */
const KEY_LENGTH = KEY_PREFIX.length + FINISHED_GAME_PREFIX.length + ID_LENGTH;

export class GameLibrary {
  constructor(private readonly store: Store) {}

  /** Estimates how many of a file's new games would fit, without parsing or adding any. */
  roomFor(entries: readonly unknown[]): { wanted: number; fitting: number } {
    const newEntries = entries.filter((entry) => !hasFinishedGame(this.store, idOf(entry)));
    const wanted = newEntries.length;
    if (wanted === 0) return { wanted, fitting: 0 };
    const meanLength = JSON.stringify(newEntries).length / wanted + KEY_LENGTH;
    const fits = (count: number): boolean => this.hasRoom(count * meanLength);
    return { wanted, fitting: fits(wanted) ? wanted : findLargestPassing(fits, wanted) };
  }

  /** Parses and replays only the newest few games, and so answers long before `list` would. */
  listNewest(limit: number): NewestGames {
    const texts = finishedGameKeys(this.store).map((key) => this.store.read(key) ?? "");
    const times = texts.map(peekSortingTime);
    const earliest = [...times].sort().at(-limit) ?? "";
    const newest = texts
      .filter((_, index) => times[index] >= earliest)
      .flatMap((text) => parseFinishedGame(text).value ?? []);
    return { count: texts.length, newest: newest.sort(newestFirst).slice(0, limit) };
  }

  /** Finds the newest game of three or more players, and replays as few games as it can. */
  newestLargeGame(): FinishedGame | undefined {
    const texts = finishedGameKeys(this.store).map((key) => this.store.read(key) ?? "");
    const candidates = texts.filter((text) => peekNameCount(text) > PLAYERS.least);
    candidates.sort((a, b) => (peekSortingTime(a) < peekSortingTime(b) ? 1 : -1));
    for (const text of candidates) {
      const game = parseFinishedGame(text).value;
      if (game && game.players.length > PLAYERS.least) return game;
    }
    return undefined;
  }

  async list(): Promise<Listing> {
    const counts = { unreadable: 0, newer: 0 };
    const found = await mapInSlices(finishedGameKeys(this.store), (key) => {
      const text = this.store.read(key);
      // Another tab may have deleted it since the keys were listed.
      if (text === null) return [];
      const { value, problem } = parseFinishedGame(text);
      if (value) return [value];
      if (problem !== "newer") this.store.quarantine(key);
      counts[problem === "newer" ? "newer" : "unreadable"]++;
      return [];
    });
    return { games: found.flat().sort(newestFirst), ...counts };
  }

  /** Adds the games that are new, and returns how many. If they don't all fit, it adds none. */
  async merge(games: readonly FinishedGame[]): Promise<number | "no-room"> {
    const added: string[] = [];
    let hasRoom = true;
    await mapInSlices(games, (finished) => {
      if (!hasRoom || hasFinishedGame(this.store, finished.id)) return;
      const key = FINISHED_GAME_PREFIX + finished.id;
      hasRoom = this.store.writeIfRoom(key, formatFinishedGame(finished));
      added.push(key);
    });
    if (hasRoom) return added.length;
    await mapInSlices(added, (key) => this.store.remove(key));
    return "no-room";
  }

  async remove(games: readonly FinishedGame[]): Promise<void> {
    await mapInSlices(games, ({ id }) => removeFinishedGame(this.store, id));
  }

  /** Whether some games exist only in this page's memory. */
  hasUnsaved(): boolean {
    return this.store.hasUnsaved(FINISHED_GAME_PREFIX);
  }

  private hasRoom(characters: number): boolean {
    const hasRoom = this.store.writeIfRoom(PROBE_KEY, " ".repeat(characters));
    this.store.remove(PROBE_KEY);
    return hasRoom;
  }
}

/** The largest count below `tooMany` that passes a test, found by halves. */
function findLargestPassing(passes: (count: number) => boolean, tooMany: number): number {
  let most = 0;
  while (tooMany - most > 1) {
    const middle = Math.floor((most + tooMany) / 2);
    if (passes(middle)) most = middle;
    else tooMany = middle;
  }
  return most;
}

/** The id of an entry in a file, which has not been checked yet. */
function idOf(entry: unknown): string {
  return String((entry as { id?: unknown } | null)?.id);
}

/** Compares the times as text, since parsing them at every step would slow a sort of thousands. */
function newestFirst(a: FinishedGame, b: FinishedGame): number {
  const first = a.sortsAt ?? a.finishedAt;
  const second = b.sortsAt ?? b.finishedAt;
  if (first !== second) return first < second ? 1 : -1;
  return a.id < b.id ? 1 : -1;
}
