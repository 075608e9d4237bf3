// What every kind of link shares: arriving, being refused, and being sent.

import type { LinkFault } from "../games/envelope";
import { shareText } from "../platform/sharing";
import { MAX_MOVES_TEXT } from "../record";
import { element } from "../views/dom";
import { showNews, withdrawNews } from "./news";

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
  withdrawNews();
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
  withdrawNews();
  if (outcome === "copied") showNews("Copied. Paste it into your chat.");
  if (outcome === "failed") offerToCopy(field);
  return outcome !== "called-off";
}

function offerToCopy({ id, text }: { id: string; text: string }): void {
  const box = element(
    "textarea",
    { id, class: "field", readonly: "", rows: "3", "aria-label": COPY_THIS },
    text,
  );
  showNews(COPY_THIS, box);
  box.focus();
  box.select();
}
