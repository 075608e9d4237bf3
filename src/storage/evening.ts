// The evening's wins, shown as stars. They are counted from its games, and are not stored.

import * as v from "valibot";
import { isSameName } from "../lib/text";
import { modeOf } from "../match/modes";
import { addUpWins, countStandings, type Renaming, type Wins } from "../match/standings";
import { listEveningGames, LONGEST_BREAK_MS } from "./evening-games";
import { renameInFinishedGame, sortingTimeOf, type FinishedGame } from "./finished-games";
import { CountSchema, jsonFormat } from "./format";
import { todaysNameOf } from "./old-versions/names";
import { Evening1Schema } from "./old-versions/schemas";
import type { StoredData } from "./stored-data";
import type { StoredValue } from "./stored-value";

const ClearingSchema = v.object({
  /** When the stars were last cleared. Only later games count. */
  clearedAt: v.number(),
  /** The stars that an earlier release had counted by that time. */
  carried: v.optional(v.array(v.object({ name: v.string(), wins: CountSchema })), []),
});

type Clearing = v.InferOutput<typeof ClearingSchema>;

export const EVENING = jsonFormat<Clearing>({
  key: "evening",
  empty: { clearedAt: 0, carried: [] },
  schema: ClearingSchema,
  olderVersions: [Evening1Schema],
});

export interface Stars {
  /** Everyone who has a star, with the most first. */
  readonly holders: readonly Wins[];
  /** How many games the evening has had, whether or not their stars were cleared. */
  readonly gameCount: number;
}

export class Evening {
  private readonly clearing: StoredValue<Clearing>;

  constructor(private readonly data: StoredData) {
    this.clearing = data.storedValue(EVENING);
  }

  stars(): Stars {
    const games = this.games();
    const starred = games.filter((game) => sortingTimeOf(game) > this.clearing.read().clearedAt);
    const holders = addUpWins([...countStandings(starred), ...this.listCarriedStars(starred)]);
    return { holders, gameCount: games.length };
  }

  /** Clears the stars, and returns the function that undoes that. */
  clearStars(): () => void {
    const before = this.clearing.read();
    const clearedAt = Math.max(before.clearedAt, ...this.games().map(sortingTimeOf));
    this.clearing.write({ clearedAt, carried: [] });
    return () => this.clearing.write(before);
  }

  /** Renames someone in the evening's games, and in any that were set aside during it. */
  rename(renaming: Renaming): void {
    const { store, unfinishedGames, now } = this.data;
    const games = this.games();
    const earliest = Math.min(now().getTime(), ...games.map(sortingTimeOf)) - LONGEST_BREAK_MS;
    const setAside = unfinishedGames
      .list()
      .filter((match) => modeOf(match).isClassic && unfinishedGames.savedAt(match) > earliest);
    for (const { id } of games) renameInFinishedGame(store, id, renaming);
    for (const { id } of setAside) unfinishedGames.rename(id, renaming);
    this.renameCarried(renaming);
  }

  /** Renames someone in the stars from an earlier release, and returns whether they had any. */
  renameCarried({ from, to }: Renaming): boolean {
    const { clearedAt, carried } = this.clearing.read();
    const isTheirs = ({ name }: Wins): boolean => isSameName(todaysNameOf(name), from);
    if (!carried.some(isTheirs)) return false;
    const renamed = carried.map((each) => (isTheirs(each) ? { ...each, name: to } : each));
    this.clearing.write({ clearedAt, carried: renamed });
    return true;
  }

  private games(): FinishedGame[] {
    return listEveningGames(this.data.store, this.data.now());
  }

  /** The stars from an earlier release, which last until the first long break. */
  private listCarriedStars(games: readonly FinishedGame[]): Wins[] {
    const { clearedAt, carried } = this.clearing.read();
    const began = Math.min(this.data.now().getTime(), ...games.map(sortingTimeOf));
    if (began - clearedAt >= LONGEST_BREAK_MS) return [];
    return carried.map(({ name, wins }) => ({ name: todaysNameOf(name), wins }));
  }
}
