// The games in progress. Each has a key of its own, so two tabs never rewrite each other's, and one
// that is damaged harms no other.

import * as v from "valibot";
import { hasStarted } from "../game";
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
  readonly pageId: string;
  readonly savedAt: number;
}

export class UnfinishedGames implements SavedGames {
  private readonly pageId: string;
  private readonly opened = new Map<string, StoredValue<Entry | null>>();
  /** What Resume should bring back after a reload of this tab. */
  private ownGame: Match | null = null;
  /** The match that has already made room for itself in the list, and needn't at each move. */
  private trimmedForId?: string;

  constructor(
    private readonly parts: StorageParts,
    private readonly onUnreadable: (problem: Problem) => void,
  ) {
    this.pageId = parts.newId();
    // A save may have outlived its game, if storage was full at the win.
    for (const id of this.ids()) if (hasFinishedGame(parts.store, id)) this.discardFinished(id);
  }

  save(match: Match): void {
    // So long a game could never be read back, so its last good save stays.
    if (isTooLong(match.game)) return;
    const offered = this.ownGame ? this.latest(this.ownGame) : this.lastUnfinished();
    this.stored(match.id).write({ match, pageId: this.pageId, savedAt: this.savedAtFor(match) });
    this.setOwnGame(chooseGameToResume(offered, match));
    if (this.trimmedForId !== match.id) this.trim(match);
  }

  /** Stores games that are on no board, such as imported ones. Takes the newest first. */
  add(...matches: Match[]): void {
    const time = this.parts.now().getTime();
    matches.forEach((match, age) =>
      this.stored(match.id).write({ match, pageId: "none", savedAt: time - age }),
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

  latest({ id }: Pick<Match, "id">): Match | null {
    return this.find(id)?.match ?? null;
  }

  isOpenInAnotherTab({ id }: Match): boolean {
    const pageId = this.find(id)?.pageId ?? this.pageId;
    return pageId !== this.pageId || hasFinishedGame(this.parts.store, id);
  }

  /** With storage full, the last save is all that a reload would find, so it stays. */
  discardFinished(id: string): void {
    if (!this.parts.store.hasUnsaved(FINISHED_GAME_PREFIX + id)) this.discard(id);
  }

  /** A move, or taking a game up, makes that game the newest. Other changes don't. */
  private savedAtFor({ id, game }: Match): number {
    const known = this.stored(id).read();
    const isUnchanged = known?.pageId === this.pageId && known.match.game.moves === game.moves;
    return isUnchanged ? known.savedAt : this.parts.now().getTime();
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

  lastUnfinished(): Match | null {
    const own = this.find(this.parts.tabStore.read(OWN_GAME_KEY) ?? "")?.match;
    return own && hasStarted(own.game)
      ? own
      : this.list().reduceRight<Match | null>(chooseGameToResume, null);
  }

  /** Null for a game that has been won, in this tab or another. */
  private find(id: string): Entry | null {
    return hasFinishedGame(this.parts.store, id) ? null : this.stored(id).read();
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
      v.transform(({ record, holder, savedAt }) => ({ match: record, pageId: holder, savedAt })),
    ),
    toFields: ({ match, pageId, savedAt }) => ({
      holder: pageId,
      savedAt,
      record: toRecord(match),
    }),
  });
}
