// The games in progress. Each has a key of its own, so two tabs never rewrite each other's, and one
// that is damaged harms no other.

import { hasStarted, isOver } from "../game";
import { isKept, isOnlyInMemory } from "../games/past-game";
import { DAMAGED, type Fields, type Parsed, type Problem } from "../parsing";
import { fromRecord, isTooLong, toRecord, type Match } from "../record";
import { isSlight, betterToResume } from "../resume";
import { modeOf } from "../terms";
import { openOldList, type OldList } from "./old-list";
import { OWN_GAME_KEY, type SavedGames } from "./saved-games";
import { jsonFormat, openSlot, type Format, type Slot, type StorageParts } from "./store";

export const MOST_UNFINISHED = 50;
const PREFIX = "game:";
interface Entry {
  readonly match: Match;
  /** The open page that saved it last, and so has it on its board. */
  readonly holder: string;
  readonly savedAt: number;
}

export class UnfinishedGames implements SavedGames {
  private readonly holder: string;
  private readonly slots = new Map<string, Slot<Entry | null>>();
  /** What Resume should bring back after a reload of this tab. */
  private ownGame: Match | null = null;
  /** The match that has already made room for itself in the list, and needn't at each move. */
  private trimmedForId?: string;
  private readonly oldList: OldList;

  constructor(
    private readonly parts: StorageParts,
    private readonly onUnreadable: (problem: Problem) => void,
  ) {
    this.holder = parts.newId();
    this.oldList = openOldList(parts.store, onUnreadable);
    this.migrate();
  }

  save(match: Match): void {
    if (isOver(match.game)) return this.clearFinished(match.id);
    // It could never be read back, so the last save that can be stays.
    if (isTooLong(match.game)) return;
    this.oldList.strikeOff(match.id, this.holder);
    this.slot(match.id).write({ match, holder: this.holder, savedAt: this.timeOf(match) });
    this.setOwnGame(betterToResume(this.ownGame && this.latest(this.ownGame), match));
    if (this.trimmedForId !== match.id) this.trim(match);
  }

  /** Stores games that are on no board, such as imported ones. Takes the newest first. */
  add(...matches: Match[]): void {
    const time = this.parts.now().getTime();
    matches.forEach((match, age) =>
      this.slot(match.id).write({ match, holder: "none", savedAt: time - age }),
    );
  }

  discard(id: string): void {
    this.oldList.strikeOff(id, this.holder);
    this.parts.store.remove(PREFIX + id);
    this.slots.delete(id);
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
        : this.list().reduceRight<Match | null>(betterToResume, null);
    return this.ownGame;
  }

  latest({ id }: Pick<Match, "id">): Match | null {
    return this.find(id)?.match ?? null;
  }

  isHeldElsewhere({ id }: Match): boolean {
    const holder = this.find(id)?.holder ?? this.holder;
    return holder !== this.holder || isKept(this.parts.store, id);
  }

  /** Copies each game in the old list to its own key. Safe to cut short, and to do again. */
  migrate(): void {
    const time = this.parts.now().getTime();
    this.oldList.forEach((match, holder, age) => {
      if (isKept(this.parts.store, match.id)) return;
      const known = this.find(match.id);
      const isAhead = known && known.match.game.moves.length > match.game.moves.length;
      const isCopied = known?.holder === holder && isSame(known.match, match);
      if (!isAhead && !isCopied) this.slot(match.id).write({ match, holder, savedAt: time - age });
    });
  }

  /** With storage full, the last save is all that a reload would find, so it stays. */
  private clearFinished(id: string): void {
    if (!isOnlyInMemory(this.parts.store, id)) this.discard(id);
  }

  /** A move, or taking a game up, makes it the newest. Other changes don't. */
  private timeOf({ id, game }: Match): number {
    const known = this.slot(id).read();
    const isAsItWas = known?.holder === this.holder && known.match.game.moves === game.moves;
    return isAsItWas ? known.savedAt : this.parts.now().getTime();
  }

  private setOwnGame(match: Match): void {
    const { tabStore } = this.parts;
    this.ownGame = match;
    if (tabStore.read(OWN_GAME_KEY) !== match.id) tabStore.write(OWN_GAME_KEY, match.id);
  }

  /** Slight games go first, then the oldest. A stray press never pushes out a real game. */
  private trim(live: Match): void {
    if (!isSlight(live)) this.trimmedForId = live.id;
    if (this.ids().length <= MOST_UNFINISHED) return;
    const droppable = this.list().filter((match) => modeOf(match).mayBeDropped);
    const ranked = [
      ...droppable.filter((match) => !isSlight(match)),
      ...droppable.filter(isSlight),
    ];
    for (const { id } of ranked.slice(MOST_UNFINISHED)) if (id !== live.id) this.discard(id);
  }

  private ids(): string[] {
    return this.parts.store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  /** A game that has been won is cleared away, wherever that happened. */
  private find(id: string): Entry | null {
    const entry = this.slot(id).read();
    if (entry && !isKept(this.parts.store, id)) return entry;
    if (entry) this.clearFinished(id);
    this.slots.delete(id);
    return null;
  }

  private slot(id: string): Slot<Entry | null> {
    const slot = this.slots.get(id) ?? openSlot(this.parts.store, formatOf(id), this.onUnreadable);
    this.slots.set(id, slot);
    return slot;
  }
}

function isSame(first: Match, second: Match): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

function formatOf(id: string): Format<Entry | null> {
  function read({ holder, savedAt, record }: Fields): Parsed<Entry> {
    const { value: match, problem } = fromRecord(record);
    if (problem) return { problem };
    if (typeof holder !== "string" || typeof savedAt !== "number") return DAMAGED;
    return match.id === id && !isOver(match.game) ? { value: { match, holder, savedAt } } : DAMAGED;
  }

  return jsonFormat<Entry | null>({
    key: PREFIX + id,
    empty: null,
    readers: [read],
    fieldsOf: (entry) => entry && { ...entry, match: undefined, record: toRecord(entry.match) },
  });
}
