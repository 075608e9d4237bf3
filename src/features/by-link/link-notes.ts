// What this device knows of a game by link, beside the game itself.

import type { Game } from "../../game";
import { versionOf } from "../../games/turn-link";
import { hashOf } from "../../hash";
import type { App } from "../../kit/app";
import { DAMAGED, isCount, type Fields, type Parsed } from "../../parsing";
import { isMatchId } from "../../record";
import { jsonFormat, type Format } from "../../storage/store";

const PREFIX = "link:";
/** Which seat is this player's: as a link suggested, as they have said since, or certain once they move. */
const CERTAINTIES = ["guessed", "chosen", "known"] as const;

export interface LinkNote {
  /** A hash of the version of the game that was last sent or received, or 0. */
  readonly shared: number;
  readonly seat: (typeof CERTAINTIES)[number];
}

/** An older version kept one game's id here, until its result was sent. */
const OLD_UNSENT_ID: Format<string> = {
  key: "unsent-result",
  empty: "",
  format: (id) => id,
  parse: (id) => (isMatchId(id) ? { value: id } : DAMAGED),
};

export function sharedVersion(game: Game): number {
  return hashOf(versionOf(game));
}

export class LinkNotes {
  constructor(private readonly app: Pick<App, "slotFor" | "store">) {
    const unsentId = app.slotFor(OLD_UNSENT_ID).read();
    if (!unsentId) return;
    this.update(unsentId, { shared: 0 });
    app.store.remove(OLD_UNSENT_ID.key);
  }

  ids(): string[] {
    return this.app.store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  read(id: string): LinkNote | undefined {
    return this.app.slotFor(formatOf(id)).read();
  }

  update(id: string, changes: Partial<LinkNote>): void {
    this.app
      .slotFor(formatOf(id))
      .write({ shared: 0, seat: "known", ...this.read(id), ...changes });
  }

  remove(id: string): void {
    this.app.store.remove(PREFIX + id);
  }
}

function formatOf(id: string): Format<LinkNote | undefined> {
  return jsonFormat<LinkNote | undefined>({
    key: PREFIX + id,
    empty: undefined,
    readers: [readNote],
  });
}

function readNote(fields: Fields): Parsed<LinkNote> {
  const seat = CERTAINTIES.find((known) => known === fields.seat);
  return seat && isCount(fields.shared) ? { value: { shared: fields.shared, seat } } : DAMAGED;
}
