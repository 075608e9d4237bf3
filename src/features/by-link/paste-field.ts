// A field for pasting a link or a whole chat message, since links don't open an installed app.

import { t } from "../../i18n/dialogs";
import { button, element, setAttributes, setContent } from "../../lib/dom";
import { onEnter } from "../../lib/fields";
import type { Parsed } from "../../storage/format";
import { findLink, MOST_CHARACTERS } from "../../storage/links/link";
import { describeLinkProblem } from "../../views/share";

export class PasteField {
  readonly element = element("div", { class: "paste-field" });
  private readonly fault = element("p", { id: "paste-fault", "aria-live": "polite" });
  private readonly field = element("input", {
    id: "paste-link",
    class: "form-control",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    placeholder: t("paste-a-link"),
    "aria-label": t("paste-field"),
    "aria-describedby": "paste-fault",
  });

  constructor() {
    const open = (): void => this.open();
    this.element.append(this.field, button(open, t("open")), this.fault);
    this.field.addEventListener("input", () => this.showFault(""));
    onEnter(this.field, open);
  }

  clear(): void {
    this.field.value = "";
    this.showFault("");
  }

  private open(): void {
    const { value: fragment, problem } = readPastedLink(this.field.value);
    this.showFault(problem ?? "");
    if (fragment) follow(fragment);
  }

  private showFault(message: string): void {
    setAttributes(this.field, { "aria-invalid": message !== "" });
    setContent(this.fault, message);
    if (message) this.fault.scrollIntoView({ block: "nearest" });
  }
}

/** Finds the link in pasted text, or returns a message that says why there is none. */
export function readPastedLink(pasted: string): Parsed<string, string> {
  if (pasted.length > MOST_CHARACTERS) {
    return { problem: t("pasted-too-much", { limit: MOST_CHARACTERS }) };
  }
  const link = findLink(pasted);
  if (!link) return { problem: t("pasted-no-link") };
  return link.problem ? { problem: describeLinkProblem(link.problem) } : link;
}

/** Only the fragment is used, so the page never leaves for a pasted address. */
function follow(fragment: string): void {
  if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = fragment;
}
