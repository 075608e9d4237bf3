// What this device knows of a game by link, beside the game itself.

import * as v from "valibot";
import { isOver, type Game } from "../game";
import { hashOf } from "../lib/hash";
import type { Match } from "../match/match";
import { CountSchema, jsonFormat } from "./format";
import type { StoredData } from "./stored-data";
import type { StoredValue } from "./stored-value";

const PREFIX = "link:";

const NoteSchema = v.object({
  /** A hash of the version of the game that was last sent or received, or 0. */
  shared: CountSchema,
  /** Which seat is this player's: as a link suggested, as they have said since, or certain once they move. */
  seat: v.picklist(["guessed", "chosen", "known"]),
  /** How the last link left: through the share sheet, or for the player to paste somewhere. */
  sentBy: v.optional(v.picklist(["sheet", "hand"])),
});

export type LinkNote = v.InferOutput<typeof NoteSchema>;

export class LinkNotes {
  constructor(private readonly data: StoredData) {}

  ids(): string[] {
    return this.data.store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  read(id: string): LinkNote | null {
    return this.stored(id).read();
  }

  update(id: string, changes: Partial<LinkNote>): void {
    this.stored(id).write({ shared: 0, seat: "known", ...this.read(id), ...changes });
  }

  remove(id: string): void {
    this.data.store.remove(PREFIX + id);
  }

  /** Whether the player has ended a turn or the game, and the friend has not been sent that. An early release kept no notes. */
  isUnsent({ id, game, remote }: Match): boolean {
    const note = this.read(id);
    return (
      note !== null &&
      note.shared !== sharedVersion(game) &&
      (isOver(game) || game.toPlay === remote)
    );
  }

  /** Whether anything else is stored under this id, such as a game that only a newer version can read. */
  hasGame(id: string): boolean {
    return this.data.store.keys("").some((key) => key.endsWith(`:${id}`) && key !== PREFIX + id);
  }

  private stored(id: string): StoredValue<LinkNote | null> {
    return this.data.storedValue(
      jsonFormat<LinkNote | null>({ key: PREFIX + id, empty: null, schema: NoteSchema }),
    );
  }
}

/** Text that is the same only for the same game, at the same point. */
export function versionOf(game: Game): string {
  return `${game.target} ${game.starter} ${game.moves}`;
}

/** A short stand-in for `versionOf`, to note which version a friend has seen. */
export function sharedVersion(game: Game): number {
  return hashOf(versionOf(game));
}
