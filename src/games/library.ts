// All the past games in a store.

import { isFields, parseJson } from "../parsing";
import type { Store } from "../storage/store";
import { formatPastGame, PAST_GAME_PREFIX, readPastGame, type PastGame } from "./past-game";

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
}

export interface Glance {
  readonly count: number;
  readonly newest: readonly PastGame[];
}

type Dated = Pick<PastGame, "id" | "finishedAt">;

export class Library {
  constructor(
    private readonly store: Store,
    private readonly mapInSlices: SlicedMap,
  ) {}

  /** Replays only the newest few games, and so answers long before `list` would. */
  async glance(few: number): Promise<Glance> {
    const stored = await this.mapInSlices(this.store.keys(PAST_GAME_PREFIX), (key) =>
      parseJson(this.store.read(key) ?? ""),
    );
    const newest = stored.filter(isDated).sort(newestFirst).slice(0, few);
    return {
      count: stored.length,
      newest: newest.flatMap((data) => readPastGame(data).value ?? []),
    };
  }

  async list(): Promise<Listing> {
    let unreadable = 0;
    const found = await this.mapInSlices(this.store.keys(PAST_GAME_PREFIX), (key) => {
      const text = this.store.read(key);
      // Another tab may have deleted it since the keys were listed.
      if (text === null) return [];
      const { value } = readPastGame(parseJson(text));
      if (value) return [value];
      this.store.setAside(key);
      unreadable++;
      return [];
    });
    return { games: found.flat().sort(newestFirst), unreadable };
  }

  /** Adds the games not yet here and says how many or, if they don't all fit, adds none. */
  async merge(games: readonly PastGame[]): Promise<number | "no-room"> {
    const added: string[] = [];
    let hasRoom = true;
    await this.mapInSlices(games, (past) => {
      const key = PAST_GAME_PREFIX + past.id;
      if (!hasRoom || this.store.read(key) !== null) return;
      hasRoom = this.store.writeIfRoom(key, formatPastGame(past));
      added.push(key);
    });
    if (hasRoom) return added.length;
    await this.mapInSlices(added, (key) => this.store.remove(key));
    return "no-room";
  }

  async remove(games: readonly PastGame[]): Promise<void> {
    await this.mapInSlices(games, ({ id }) => this.store.remove(PAST_GAME_PREFIX + id));
  }

  /** Whether some games exist only in this page's memory. */
  hasUnsaved(): boolean {
    return this.store.hasUnsaved(PAST_GAME_PREFIX);
  }
}

function isDated(data: unknown): data is Dated {
  return isFields(data) && typeof data.id === "string" && typeof data.finishedAt === "string";
}

function newestFirst(a: Dated, b: Dated): number {
  return a.finishedAt + a.id < b.finishedAt + b.id ? 1 : -1;
}
