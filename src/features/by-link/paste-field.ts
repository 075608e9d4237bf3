// Takes a link, or a whole chat message with one in it, for an installed app that links can't reach.

import { button, element, setAttributes, setContent } from "../../lib/dom";
import { onEnter } from "../../lib/fields";
import type { Parsed } from "../../storage/format";
import { findLink, MOST_CHARACTERS } from "../../storage/links/link";
import { LINK_PROBLEMS } from "../../views/share";

const FIELD = {
  id: "paste-link",
  class: "form-control",
  type: "text",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
  enterkeyhint: "go",
  placeholder: "Paste a link",
  "aria-label": "Paste a link, or a message with one in it",
  "aria-describedby": "paste-fault",
};

const NO_LINK = "There is no link to a game of Pig in that. Copy your friend's whole message.";
const TOO_LONG = `That is over ${MOST_CHARACTERS.toLocaleString("en")} characters. Paste only the message with the link.`;

export function createPasteField(): { element: HTMLElement; clear(): void } {
  const field = element("input", FIELD);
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
    element: element("div", { class: "paste-field" }, field, button(open, "Open"), message),
    clear() {
      field.value = "";
      showFault("");
    },
  };
}

/** Returns the link, or what to tell the player. */
export function fragmentIn(pasted: string): Parsed<string, string> {
  if (pasted.length > MOST_CHARACTERS) return { problem: TOO_LONG };
  const link = findLink(pasted);
  if (!link) return { problem: NO_LINK };
  return link.problem ? { problem: LINK_PROBLEMS[link.problem] } : link;
}

/** Only the fragment is used, so the page never leaves for a pasted address. */
function follow(fragment: string): void {
  if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = fragment;
}
