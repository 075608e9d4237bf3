// The games in progress. Each has a key of its own, so two tabs never rewrite each other's, and one
// that is damaged harms no other.

import * as v from "valibot";
import { hasStarted, isOver } from "../game";
import { isTooLong, type Match } from "../match/match";
import { modeOf } from "../match/modes";
import { chooseGameToResume, isBarelyStarted, type SavedGames } from "../match/resume";
import { FINISHED_GAME_PREFIX, hasFinishedGame } from "./finished-games";
import { jsonFormat, type Format, type Problem } from "./format";
import { toRecord, UnfinishedRecordSchema } from "./record";
import type { StorageParts } from "./store";
import { openStoredValue, type StoredValue } from "./stored-value";

export const MOST_UNFINISHED = 50;
const PREFIX = "game:";
/** In the tab's own store: the id of the game that a reload offers. */
const OWN_GAME_KEY = "own-game";

interface Entry {
  readonly match: Match;
  /** The open page that saved the game last, and so has it on its board. */
  readonly holder: string;
  readonly savedAt: number;
}

export class UnfinishedGames implements SavedGames {
  private readonly holder: string;
  private readonly opened = new Map<string, StoredValue<Entry | null>>();
  /** What Resume should bring back after a reload of this tab. */
  private ownGame: Match | null = null;
  /** The match that has already made room for itself in the list, and needn't at each move. */
  private trimmedForId?: string;

  constructor(
    private readonly parts: StorageParts,
    private readonly onUnreadable: (problem: Problem) => void,
  ) {
    this.holder = parts.newId();
  }

  save(match: Match): void {
    if (isOver(match.game)) return this.clearFinished(match.id);
    // So long a game could never be read back, so its last good save stays.
    if (isTooLong(match.game)) return;
    this.stored(match.id).write({ match, holder: this.holder, savedAt: this.timeOf(match) });
    this.setOwnGame(chooseGameToResume(this.ownGame && this.latest(this.ownGame), match));
    if (this.trimmedForId !== match.id) this.trim(match);
  }

  /** Stores games that are on no board, such as imported ones. Takes the newest first. */
  add(...matches: Match[]): void {
    const time = this.parts.now().getTime();
    matches.forEach((match, age) =>
      this.stored(match.id).write({ match, holder: "none", savedAt: time - age }),
    );
  }

  discard(id: string): void {
    this.parts.store.remove(PREFIX + id);
    this.opened.delete(id);
  }

  /** Newest first. */
  list(): Match[] {
    const entries = this.ids().flatMap((id) => this.find(id) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt).map(({ match }) => match);
  }

  lastUnfinished(): Match | null {
    const own = this.find(this.parts.tabStore.read(OWN_GAME_KEY) ?? "")?.match;
    this.ownGame =
      own && hasStarted(own.game)
        ? own
        : this.list().reduceRight<Match | null>(chooseGameToResume, null);
    return this.ownGame;
  }

  latest({ id }: Pick<Match, "id">): Match | null {
    return this.find(id)?.match ?? null;
  }

  isOpenInAnotherTab({ id }: Match): boolean {
    const holder = this.find(id)?.holder ?? this.holder;
    return holder !== this.holder || hasFinishedGame(this.parts.store, id);
  }

  /** With storage full, the last save is all that a reload would find, so it stays. */
  private clearFinished(id: string): void {
    if (!this.parts.store.hasUnsaved(FINISHED_GAME_PREFIX + id)) this.discard(id);
  }

  /** A move, or taking a game up, makes that game the newest. Other changes don't. */
  private timeOf({ id, game }: Match): number {
    const known = this.stored(id).read();
    const isAsItWas = known?.holder === this.holder && known.match.game.moves === game.moves;
    return isAsItWas ? known.savedAt : this.parts.now().getTime();
  }

  private setOwnGame(match: Match): void {
    const { tabStore } = this.parts;
    this.ownGame = match;
    if (tabStore.read(OWN_GAME_KEY) !== match.id) tabStore.write(OWN_GAME_KEY, match.id);
  }

  /** Barely started games go first, then the oldest. A stray press never pushes out a real game. */
  private trim(live: Match): void {
    if (!isBarelyStarted(live)) this.trimmedForId = live.id;
    if (this.ids().length <= MOST_UNFINISHED) return;
    const droppable = this.list().filter((match) => modeOf(match).mayBeDropped);
    const ranked = [
      ...droppable.filter((match) => !isBarelyStarted(match)),
      ...droppable.filter(isBarelyStarted),
    ];
    for (const { id } of ranked.slice(MOST_UNFINISHED)) if (id !== live.id) this.discard(id);
  }

  private ids(): string[] {
    return this.parts.store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  /** A game that has been won is cleared away, wherever that happened. */
  private find(id: string): Entry | null {
    const entry = this.stored(id).read();
    if (entry && !hasFinishedGame(this.parts.store, id)) return entry;
    if (entry) this.clearFinished(id);
    this.opened.delete(id);
    return null;
  }

  private stored(id: string): StoredValue<Entry | null> {
    const stored =
      this.opened.get(id) ?? openStoredValue(this.parts.store, formatOf(id), this.onUnreadable);
    this.opened.set(id, stored);
    return stored;
  }
}

function formatOf(id: string): Format<Entry | null> {
  return jsonFormat<Entry | null>({
    key: PREFIX + id,
    empty: null,
    schema: v.pipe(
      v.object({ holder: v.string(), savedAt: v.number(), record: UnfinishedRecordSchema }),
      v.check(({ record }) => record.id === id),
      v.transform(({ record, ...save }) => ({ ...save, match: record })),
    ),
    toFields: ({ match, ...save }) => ({ ...save, record: toRecord(match) }),
  });
}
