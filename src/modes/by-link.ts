// A game by link: a friend plays one seat, somewhere else.

import { hasStarted } from "../game";
import type { Match } from "../record";
import { classicMode, type Mode } from "./classic";

/** Where two versions of a game part, the id of the one that isn't chosen starts with this. */
export const OTHER_VERSION = "other-";

export function byLinkMode(match: Match, friendsSeat: number): Mode {
  return {
    ...classicMode(match),
    name: match.id.startsWith(OTHER_VERSION) ? "Other version" : "By link",
    allowsHelp: false,
    allowsTableChanges: false,
    whyTargetIsFixed: hasStarted(match.game) ? "The target can't change after the first move." : "",
    mayBeDropped: false,
    playedBy: (seat) => (seat === friendsSeat ? "friend" : "person"),
  };
}
