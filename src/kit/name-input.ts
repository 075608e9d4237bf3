import { element } from "../views/dom";

/** A field for a player's name, like the one on their card. */
export function nameInput(attributes: Record<string, string>): HTMLInputElement {
  return element("input", {
    class: "field",
    type: "text",
    dir: "auto",
    maxlength: "512",
    autocapitalize: "words",
    spellcheck: "false",
    ...attributes,
  });
}
