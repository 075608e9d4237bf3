// A game by link: a friend plays one seat, somewhere else.

import type { Match } from "../record";
import { classicMode, type Mode } from "./classic";

export function byLinkMode(match: Match, friendsSeat: number): Mode {
  return {
    ...classicMode(match),
    name: "By link",
    allowsHelp: false,
    allowsTableChanges: false,
    mayBeDropped: false,
    playedBy: (seat) => (seat === friendsSeat ? "friend" : "person"),
  };
}
