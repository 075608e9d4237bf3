// All the past games in a store.

import { isFields, parseJson } from "../parsing";
import type { Store } from "../storage/store";
import {
  formatPastGame,
  isKept,
  isPastGameKey,
  keyOf,
  PAST_GAME_PREFIXES,
  readPastGame,
  sortingTimeIn,
  type PastGame,
} from "./past-game";

/** Maps a long list a slice at a time, so that the page stays live. */
export type SlicedMap = <Item, Result>(
  items: readonly Item[],
  convert: (item: Item) => Result,
) => Promise<Result[]>;

export interface Listing {
  /** Newest first. */
  readonly games: readonly PastGame[];
  /** How many stored games could not be read, and were set aside. */
  readonly unreadable: number;
  /** How many are from a newer version, and were left as they are. */
  readonly newer: number;
}

export interface Glance {
  readonly count: number;
  readonly newest: readonly PastGame[];
}

const PROBE_KEY = "room";
/** The characters in "pig:past:" and a usual id, which take room too. */
const KEY_LENGTH = 25;

export class Library {
  constructor(
    private readonly store: Store,
    private readonly mapInSlices: SlicedMap,
  ) {}

  count(): number {
    return this.keys().length;
  }

  /** About how many of a file's new games would fit, found without reading or adding any. */
  roomFor(entries: readonly unknown[]): { wanted: number; fitting: number } {
    const added = entries.filter(
      (entry) => !isFields(entry) || !isKept(this.store, String(entry.id)),
    );
    const wanted = added.length;
    const room = JSON.stringify(added).length + wanted * KEY_LENGTH;
    const fits = (count: number): boolean => this.hasRoom((count / wanted) * room);
    return { wanted, fitting: wanted === 0 || fits(wanted) ? wanted : mostThatPass(fits, wanted) };
  }

  /** Parses and replays only the newest few games, and so answers long before `list` would. */
  async glance(few: number): Promise<Glance> {
    const texts = this.keys().map((key) => this.store.read(key) ?? "");
    const times = texts.map(sortingTimeIn);
    const earliest = [...times].sort().at(-few) ?? "";
    const newest = texts
      .filter((_, index) => times[index] >= earliest)
      .flatMap((text) => readPastGame(parseJson(text)).value ?? []);
    return { count: texts.length, newest: newest.sort(newestFirst).slice(0, few) };
  }

  async list(): Promise<Listing> {
    const counts = { unreadable: 0, newer: 0 };
    const found = await this.mapInSlices(this.keys(), (key) => {
      const text = this.store.read(key);
      // Another tab may have deleted it since the keys were listed.
      if (text === null) return [];
      const { value, problem } = readPastGame(parseJson(text));
      if (value) return [value];
      if (problem !== "newer") this.store.setAside(key);
      counts[problem === "newer" ? "newer" : "unreadable"]++;
      return [];
    });
    return { games: found.flat().sort(newestFirst), ...counts };
  }

  /** Adds the games not yet here and says how many or, if they don't all fit, adds none. */
  async merge(games: readonly PastGame[]): Promise<number | "no-room"> {
    const added: string[] = [];
    let hasRoom = true;
    await this.mapInSlices(games, (past) => {
      if (!hasRoom || isKept(this.store, past.id)) return;
      const key = keyOf(past);
      hasRoom = this.store.writeIfRoom(key, formatPastGame(past));
      added.push(key);
    });
    if (hasRoom) return added.length;
    await this.mapInSlices(added, (key) => this.store.remove(key));
    return "no-room";
  }

  async remove(games: readonly PastGame[]): Promise<void> {
    await this.mapInSlices(games, ({ id }) => {
      for (const prefix of PAST_GAME_PREFIXES) this.store.remove(prefix + id);
    });
  }

  /** Whether some games exist only in this page's memory. */
  hasUnsaved(): boolean {
    return PAST_GAME_PREFIXES.some((prefix) => this.store.hasUnsaved(prefix));
  }

  private hasRoom(characters: number): boolean {
    const hasRoom = this.store.writeIfRoom(PROBE_KEY, " ".repeat(characters));
    this.store.remove(PROBE_KEY);
    return hasRoom;
  }

  private keys(): string[] {
    return this.store.keys("past").filter(isPastGameKey);
  }
}

/** The largest count below `tooMany` that passes a test, found by halves. */
function mostThatPass(passes: (count: number) => boolean, tooMany: number): number {
  let most = 0;
  while (tooMany - most > 1) {
    const middle = Math.floor((most + tooMany) / 2);
    if (passes(middle)) most = middle;
    else tooMany = middle;
  }
  return most;
}

function newestFirst(a: PastGame, b: PastGame): number {
  const first = a.sortsAt ?? a.finishedAt;
  const second = b.sortsAt ?? b.finishedAt;
  return (first === second ? a.id < b.id : first < second) ? 1 : -1;
}
