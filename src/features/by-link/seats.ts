// Tracks which seat is this player's. A link only suggests it, since people open their own links.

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

  /** A link with new moves from the player's own seat may mean that the seats are swapped. */
  doubtIfSender(match: Match, sent: Match): void {
    if (match.friendSeat !== sent.friendSeat) this.note(match, "chosen");
  }

  /** Puts the friend in a seat, and this player's name in the other seat if that has none. */
  withFriendAt(match: Match, friendSeat?: number): Match {
    const { ownName } = this.data.settings.current();
    const hasMoved = friendSeat !== match.friendSeat;
    const players = match.players.map((player, seat) => {
      if (seat !== friendSeat) return { ...player, name: player.name || ownName };
      return hasMoved && player.name === ownName ? { ...player, name: "" } : player;
    });
    return { ...match, players, friendSeat };
  }
}

export function ownSeatIn({ friendSeat = 1 }: Match): number {
  return 1 - friendSeat;
}
