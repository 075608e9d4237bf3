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
  /** How sure this player's seat is: guessed from a link, chosen by them, or known from a move. */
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

  /** Whether the player has ended a turn or the game, and has not yet sent the link. */
  isUnsent({ id, game, friendSeat }: Match): boolean {
    const note = this.read(id);
    return (
      note !== null &&
      note.shared !== hashVersion(game) &&
      (isOver(game) || game.toPlay === friendSeat)
    );
  }

  /** Whether a game is stored under this id, even one that only a newer version can read. */
  hasGame(id: string): boolean {
    return this.data.store.keys("").some((key) => key.endsWith(`:${id}`) && key !== PREFIX + id);
  }

  private stored(id: string): StoredValue<LinkNote | null> {
    return this.data.storedValue(
      jsonFormat<LinkNote | null>({ key: PREFIX + id, empty: null, schema: NoteSchema }),
    );
  }
}

/** A key for a game's position: equal for two games only if their setup and moves are. */
export function versionOf(game: Game): string {
  return `${game.target} ${game.starter} ${game.moves}`;
}

/** Hashes `versionOf`, to note which version of a game a friend has seen. */
export function hashVersion(game: Game): number {
  return hashOf(versionOf(game));
}
