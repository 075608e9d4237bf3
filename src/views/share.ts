// Shares by the device's share sheet, or else the clipboard, or else a field to copy from.

import { t } from "../i18n/sharing";
import { element } from "../lib/dom";
import { copyText, shareText, type ShareOutcome } from "../lib/sharing";
import { MAX_MOVES } from "../match/match";
import type { LinkProblem } from "../storage/links/link";
import { offerAction, showNotice } from "./notice";

export function describeLinkProblem(problem: LinkProblem): string {
  return t(`link-problem-${problem}`, { most: MAX_MOVES });
}

/** Where the browser can't copy, `text` is shown in a field with this id. */
interface Field {
  readonly id: string;
  readonly text: string;
}

let isSheetOpen = false;

/** Shares a message. Copy is offered afterwards too, since a share sheet may have no useful app. */
export async function share(
  message: string,
  field: Field,
  onSent?: (outcome: ShareOutcome) => void,
): Promise<void> {
  function report(outcome: ShareOutcome): void {
    const copy = (): unknown => copyText(message).then(report);
    if (outcome === "called-off") return offerAction(t("share-called-off"), t("copy"), copy);
    if (outcome === "shared") offerAction(t("shared"), t("copy"), copy);
    if (outcome === "copied") showNotice(t("copied"), { isBrief: true });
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
    "aria-label": t("copy-this"),
  };
  const field = element("textarea", attributes, text);
  showNotice(t("copy-this"), { isBrief: true, field });
  field.focus();
  field.select();
}
