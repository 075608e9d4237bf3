// Saves the games in progress. Each has its own key, so two tabs never overwrite each other's
// games, and a damaged game harms no other.

import * as v from "valibot";
import { hasStarted } from "../game";
import { isTooLong, type Match } from "../match/match";
import { modeOf } from "../match/modes";
import { countMoves } from "../match/replay";
import { FEWEST_SERIOUS_MOVES, type UnfinishedGameStore } from "../match/resume";
import { renameInMatch, type Renaming } from "../match/standings";
import { FINISHED_GAME_PREFIX, hasFinishedGame } from "./finished-games";
import { jsonFormat, type Format, type Problem } from "./format";
import { OwnGame } from "./own-game";
import { toRecord, UnfinishedRecordSchema } from "./record";
import type { StorageParts } from "./store";
import { StoredValue } from "./stored-value";

/** How many games of only a move or two are kept. Most are stray presses. */
const MOST_BARELY_STARTED = 10;
/** The `pageId` of a game that no page has on its board. */
const NO_PAGE = "none";
const PREFIX = "game:";

interface Entry {
  readonly match: Match;
  /** The open page that saved the game last, and so has it on its board. */
  readonly pageId: string;
  readonly savedAt: number;
}

export class UnfinishedGames implements UnfinishedGameStore {
  private readonly pageId: string;
  private readonly opened = new Map<string, StoredValue<Entry | null>>();
  private readonly ownGame: OwnGame;

  constructor(
    private readonly parts: StorageParts,
    private readonly onUnreadable: (problem: Problem) => void,
  ) {
    this.pageId = parts.newId();
    this.ownGame = new OwnGame(parts.tabStore, this);
    // If storage was full when a game was won, its last save is still here. Clean those up.
    for (const id of this.ids()) if (hasFinishedGame(parts.store, id)) this.discardOnceFinished(id);
    this.dropBarelyStarted();
  }

  save(match: Match): void {
    // A game past the limit of moves could not be read back, so its last good save stays.
    if (isTooLong(match.game)) return;
    this.ownGame.notePlaying(match);
    this.stored(match.id).write({ match, pageId: this.pageId, savedAt: this.savedAtFor(match) });
  }

  /** Stores games that are on no board, such as imported games. Give the newest first. */
  add(...matches: Match[]): void {
    const time = this.parts.now().getTime();
    matches.forEach((match, age) =>
      this.stored(match.id).write({ match, pageId: NO_PAGE, savedAt: time - age }),
    );
  }

  /** Renames a person in a saved game, and returns whether they were in it. */
  rename(id: string, renaming: Renaming): boolean {
    const entry = this.find(id);
    if (!entry) return false;
    const match = renameInMatch(entry.match, renaming);
    if (match !== entry.match) this.stored(id).write({ ...entry, match });
    return match !== entry.match;
  }

  discard(id: string): void {
    this.parts.store.remove(PREFIX + id);
    this.opened.delete(id);
  }

  /**
   * Lists the games, newest first. Classic games with no move, from an earlier release, are left
   * out.
   */
  list(): Match[] {
    const entries = this.ids()
      .flatMap((id) => this.find(id) ?? [])
      .filter(({ match }) => hasStarted(match.game) || !modeOf(match).isClassic);
    return entries.sort((a, b) => b.savedAt - a.savedAt).map(({ match }) => match);
  }

  lastUnfinished(): Match | null {
    return this.ownGame.find();
  }

  savedAt({ id }: Match): number {
    return this.find(id)?.savedAt ?? 0;
  }

  latest({ id }: Pick<Match, "id">): Match | null {
    return this.find(id)?.match ?? null;
  }

  isTakenOverElsewhere({ id }: Match): boolean {
    const pageId = this.find(id)?.pageId ?? this.pageId;
    return pageId !== this.pageId || hasFinishedGame(this.parts.store, id);
  }

  /** Discards the save of a game that is won, unless storage was too full to keep the win. */
  discardOnceFinished(id: string): void {
    if (!this.parts.store.hasUnsaved(FINISHED_GAME_PREFIX + id)) this.discard(id);
  }

  /** A move, or resuming a game, makes that game the newest. Other changes keep its time. */
  private savedAtFor({ id, game }: Match): number {
    const known = this.stored(id).read();
    const isUnchanged = known?.pageId === this.pageId && known.match.game.moves === game.moves;
    return isUnchanged ? known.savedAt : this.parts.now().getTime();
  }

  /** Drops the oldest barely started games. No other game is ever dropped unasked. */
  private dropBarelyStarted(): void {
    if (this.ids().length <= MOST_BARELY_STARTED) return;
    const strays = this.list().filter(
      (match) => modeOf(match).mayBeDropped && countMoves(match.game) < FEWEST_SERIOUS_MOVES,
    );
    for (const { id } of strays.slice(MOST_BARELY_STARTED)) this.discard(id);
  }

  private ids(): string[] {
    return this.parts.store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  /** Reads a game's save. Null if the game has been won, in this tab or another. */
  private find(id: string): Entry | null {
    return hasFinishedGame(this.parts.store, id) ? null : this.stored(id).read();
  }

  private stored(id: string): StoredValue<Entry | null> {
    const stored =
      this.opened.get(id) ?? new StoredValue(this.parts.store, entryFormat(id), this.onUnreadable);
    this.opened.set(id, stored);
    return stored;
  }
}

/** `pageId` is stored as `holder`. */
function entryFormat(id: string): Format<Entry | null> {
  return jsonFormat<Entry | null>({
    key: PREFIX + id,
    empty: null,
    schema: v.pipe(
      v.object({ holder: v.string(), savedAt: v.number(), record: UnfinishedRecordSchema }),
      v.check(({ record }) => record.id === id),
      v.transform(({ record, holder, savedAt }) => ({ match: record, pageId: holder, savedAt })),
    ),
    toFields: ({ match, pageId, savedAt }) => ({
      holder: pageId,
      savedAt,
      record: toRecord(match),
    }),
  });
}
