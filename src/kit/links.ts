// What every kind of link shares: arriving, being refused, and being sent.

import type { LinkFault } from "../games/envelope";
import { shareText } from "../platform/sharing";
import { MAX_MOVES_TEXT } from "../record";
import type { Table } from "../table";
import { element } from "../views/dom";
import { showNotice, withdrawBriefNotice } from "../views/notice";
import { forgetLink } from "./back-button";

export const LINK_FAULTS: Record<LinkFault, string> = {
  cut: "This link is cut short. Ask for it again, or copy all of it.",
  altered: "This link has been altered, so it can't be opened. Ask for it again.",
  newer: "This link is from a newer version of Pig. Reload, and then open it again.",
  "too-long": `The game in this link has too many moves to open: over ${MAX_MOVES_TEXT}.`,
};

const COPY_THIS = "Copy this, and send it to your friend:";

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

/**
 * The one way to share: by the device's share sheet, else the clipboard, else in a field to copy from.
 * Answers false if the player calls it off.
 */
export async function share(
  message: string,
  field: { id: string; text: string },
): Promise<boolean> {
  const outcome = await shareText(message);
  withdrawBriefNotice();
  if (outcome === "copied") showNotice("Copied. Paste it into your chat.", { isBrief: true });
  if (outcome === "failed") showToCopy(field);
  return outcome !== "called-off";
}

function showToCopy({ id, text }: { id: string; text: string }): void {
  const attributes = { id, class: "field", readonly: "", rows: "3", "aria-label": COPY_THIS };
  const field = element("textarea", attributes, text);
  showNotice(COPY_THIS, { isBrief: true, field });
  field.focus();
  field.select();
}

export function linkTo(fragment: string): string {
  return location.origin + location.pathname + fragment;
}
