// Which seat is the player's. A link can only suggest it, since people also open the links that they sent.

import type { Match } from "../../match/match";
import { LinkNotes, type LinkNote } from "../../storage/link-notes";
import type { StoredData } from "../../storage/stored-data";

export class Seats {
  private readonly notes: LinkNotes;

  constructor(private readonly data: StoredData) {
    this.notes = new LinkNotes(data);
  }

  certaintyOf({ id }: Match): LinkNote["seat"] {
    return this.notes.read(id)?.seat ?? "known";
  }

  isInDoubt(match: Match): boolean {
    return this.certaintyOf(match) !== "known";
  }

  note({ id }: Match, seat: LinkNote["seat"]): void {
    this.notes.update(id, { seat });
  }

  /** News from the player's own seat is from another device of theirs, or else this one has the seats wrong. */
  doubtIfSender(match: Match, sent: Match): void {
    if (match.remote !== sent.remote) this.note(match, "chosen");
  }

  /** The player's name goes with them, into a seat that has none. */
  against(match: Match, remote?: number): Match {
    const { ownName } = this.data.settings.current();
    const hasMoved = remote !== match.remote;
    const players = match.players.map((player, seat) => {
      if (seat !== remote) return { ...player, name: player.name || ownName };
      return hasMoved && player.name === ownName ? { ...player, name: "" } : player;
    });
    return { ...match, players, remote };
  }
}

export function ownSeatIn({ remote = 1 }: Match): number {
  return 1 - remote;
}
