// Small helpers that every view uses.

export type Content = Node | string;

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Found;
}

/** Strings among the children go in as text, so a name can never become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

export function button(onPress: () => void, ...children: Content[]): HTMLElement {
  const created = element("button", { class: "btn btn-plain", type: "button" }, ...children);
  created.addEventListener("click", onPress);
  return created;
}

/** Null or false removes an attribute. */
export function setAttributes(
  target: Element,
  attributes: Record<string, string | number | boolean | null>,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/** Leaves unchanged text alone, so that a screen reader doesn't repeat it. */
export function setContent(target: Element, ...content: Content[]): void {
  const text = content.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
  if (target.textContent !== text) target.replaceChildren(...content.filter(Boolean));
}

/** Isolates a name, so that one written right to left can't reorder the words around it. */
export function nameElement(name: string): HTMLElement {
  return element("bdi", {}, name);
}

/** Whether the player is in a dialog, or choosing from a list. */
export function isChoosing(): boolean {
  return document.querySelector("select:focus, dialog[open]") !== null;
}

export function isTypingOrChoosing(): boolean {
  return isChoosing() || document.querySelector("input[type=text]:focus, textarea:focus") !== null;
}
