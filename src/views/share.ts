// The one way to share: by the device's share sheet, else the clipboard, else in a field to copy from.

import { element } from "../lib/dom";
import { copyText, shareText, type ShareOutcome } from "../lib/sharing";
import { MAX_MOVES_TEXT } from "../match/match";
import type { LinkProblem } from "../storage/links/link";
import { showNotice } from "./notice";

const COPY_THIS = "Copy this, and send it:";

export const LINK_PROBLEMS: Record<LinkProblem, string> = {
  cut: "This link is cut short. Ask your friend to send it again, or copy all of it.",
  altered: "This link has been altered, so it can't be opened. Ask your friend to send it again.",
  newer: "This link is from a newer version of Pig. Reload, and then open it again.",
  "too-long": `This link is too long to open. A game can have up to ${MAX_MOVES_TEXT} moves.`,
};

/** Where the browser can't copy, `text` is shown in a field with this id. */
interface Field {
  readonly id: string;
  readonly text: string;
}

let isSheetOpen = false;

/** A share sheet may have nothing useful in it, so whatever comes of it, Copy is offered. */
export async function share(
  message: string,
  field: Field,
  onSent?: (outcome: ShareOutcome) => void,
): Promise<void> {
  function report(outcome: ShareOutcome): void {
    const offerCopy = { isBrief: true, actions: { Copy: () => copyText(message).then(report) } };
    if (outcome === "called-off") return showNotice("Not sent yet.", offerCopy);
    if (outcome === "shared") showNotice("Shared.", offerCopy);
    if (outcome === "copied") showNotice("Copied. Paste it into a message.", { isBrief: true });
    if (outcome === "failed") showToCopy(field);
    onSent?.(outcome);
  }

  if (isSheetOpen) return report("called-off");
  isSheetOpen = true;
  const outcome = await shareText(message);
  isSheetOpen = false;
  report(outcome);
}

function showToCopy({ id, text }: Field): void {
  const attributes = {
    id,
    class: "form-control",
    readonly: "",
    rows: "3",
    "aria-label": COPY_THIS,
  };
  const field = element("textarea", attributes, text);
  showNotice(COPY_THIS, { isBrief: true, field });
  field.focus();
  field.select();
}
