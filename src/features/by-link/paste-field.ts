// Takes a link, or a whole chat message with one in it, for an installed app that links can't reach.

import { t } from "../../i18n/dialogs";
import { button, element, setAttributes, setContent } from "../../lib/dom";
import { onEnter } from "../../lib/fields";
import type { Parsed } from "../../storage/format";
import { findLink, MOST_CHARACTERS } from "../../storage/links/link";
import { describeLinkProblem } from "../../views/share";

export function createPasteField(): { element: HTMLElement; clear(): void } {
  const field = element("input", {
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
  const message = element("p", { id: "paste-fault", "aria-live": "polite" });

  function showFault(fault: string): void {
    setAttributes(field, { "aria-invalid": fault !== "" });
    setContent(message, fault);
    if (fault) message.scrollIntoView({ block: "nearest" });
  }

  function open(): void {
    const { value: fragment, problem } = fragmentIn(field.value);
    showFault(problem ?? "");
    if (fragment) follow(fragment);
  }

  field.addEventListener("input", () => showFault(""));
  onEnter(field, open);
  return {
    element: element("div", { class: "paste-field" }, field, button(open, t("open")), message),
    clear() {
      field.value = "";
      showFault("");
    },
  };
}

/** Returns the link, or what to tell the player. */
export function fragmentIn(pasted: string): Parsed<string, string> {
  if (pasted.length > MOST_CHARACTERS)
    return { problem: t("pasted-too-much", { limit: MOST_CHARACTERS }) };
  const link = findLink(pasted);
  if (!link) return { problem: t("pasted-no-link") };
  return link.problem ? { problem: describeLinkProblem(link.problem) } : link;
}

/** Only the fragment is used, so the page never leaves for a pasted address. */
function follow(fragment: string): void {
  if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = fragment;
}
