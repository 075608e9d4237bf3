// What every kind of link shares: arriving, being refused, and staying in the address.

import { forgetLink } from "../lib/back-button";
import type { Table } from "../match/table";
import { showNotice, withdrawBriefNotice } from "./notice";

/** Calls back now, and whenever a link arrives, if the address holds a link of this name. */
export function onLink(name: string, follow: (fragment: string) => void): void {
  function check(): void {
    // A link that is cut short, even inside its name, is followed too, so that it can be explained.
    const start = location.hash.replace(/%../g, "").slice(1, name.length + 1);
    if (start && name.startsWith(start)) follow(location.hash);
  }

  addEventListener("hashchange", check);
  check();
}

/** Closes dialogs and brief notices, so that they don't cover what a link brings. */
export function clearPageForLink(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  withdrawBriefNotice();
}

/** Says why a link can't be opened, and takes it out of the address. */
export function refuseLink(reason: string): void {
  forgetLink();
  showNotice(reason, { isBrief: true });
}

/** Returns a function that keeps the link in the address until the game on the board changes. */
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
