// What every kind of link shares: arriving, being refused, and being sent.

import type { LinkFault } from "../games/envelope";
import { shareText } from "../platform/sharing";
import { element } from "../views/dom";
import { showNotice, withdrawNotice } from "../views/notice";

export const LINK_FAULTS: Record<LinkFault, string> = {
  cut: "This link is cut short. Ask for it again, or copy all of it.",
  altered: "This link has been altered, so it can't be opened. Ask for it again.",
  newer: "This link is from a newer version of Pig. Reload, and then open it again.",
  "too-long": "The game in this link has too many moves to open: over 20,000.",
};

const COPIED = "Copied. Paste it into your chat.";
const COPY_THIS = "Copy this, and send it to your friend:";
let lastSaid = "";

/** Whatever a link brings must be what shows, and not lie under a dialog or an older link's message. */
export function makeWayForLink(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  withdrawLinkNotices();
}

export function sayOfLink(message: string): void {
  showNotice((lastSaid = message));
}

export function withdrawLinkNotices(): void {
  for (const message of [lastSaid, COPIED, COPY_THIS]) withdrawNotice(message);
}

/** So that a reload opens the board, and not the link again. */
export function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

export function linkTo(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

/** By the share sheet, else the clipboard, else a field. Answers false if the player calls it off. */
export async function send(text: string, field: { id: string; text: string }): Promise<boolean> {
  const outcome = await shareText(text);
  withdrawLinkNotices();
  if (outcome === "copied") showNotice(COPIED);
  if (outcome === "failed") offerToCopy(field);
  return outcome !== "called-off";
}

function offerToCopy({ id, text }: { id: string; text: string }): void {
  const box = element(
    "textarea",
    { id, class: "field", readonly: "", rows: "3", "aria-label": COPY_THIS },
    text,
  );
  showNotice(COPY_THIS).append(box);
  box.focus();
  box.select();
}
