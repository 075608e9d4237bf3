// What every kind of link shares: arriving, being refused, and staying in the address.

import type { LinkFault } from "../games/envelope";
import { MAX_MOVES_TEXT } from "../record";
import type { Table } from "../table";
import { showNotice, withdrawBriefNotice } from "../views/notice";
import { forgetLink } from "./back-button";

export const LINK_FAULTS: Record<LinkFault, string> = {
  cut: "This link is cut short. Ask your friend to send it again, or copy all of it.",
  altered: "This link has been altered, so it can't be opened. Ask your friend to send it again.",
  newer: "This link is from a newer version of Pig. Reload, and then open it again.",
  "too-long": `This link is too long to open. A game can have up to ${MAX_MOVES_TEXT} moves.`,
};

/** Whatever a link brings must be what shows, and not lie under a dialog or an older link's message. */
export function makeWayForLink(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  withdrawBriefNotice();
}

/** Says why a link can't be opened, and takes it out of the address. */
export function refuseLink(reason: string): void {
  forgetLink();
  showNotice(reason, { isBrief: true });
}

/** Gives a function that keeps the link in the address for as long as the game now on the board stays there. */
export function createLinkKeeper(table: Table): () => void {
  let kept: { hash: string; matchId: string } | undefined;
  table.subscribe(() => {
    if (!kept || kept.matchId === table.match.id) return;
    if (kept.hash === location.hash) forgetLink();
    kept = undefined;
  });
  return () => (kept = { hash: location.hash, matchId: table.match.id });
}

export function linkTo(fragment: string): string {
  return location.origin + location.pathname + fragment;
}
