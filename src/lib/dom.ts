// Small helpers that every view uses.

export type Content = Node | string;
/** Null or false leaves an attribute off. */
type Attributes = Record<string, string | number | boolean | null>;

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Found;
}

/** Creates an element. Strings go in as text, so a name can never become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

export function button(onPress: () => void, ...children: Content[]): HTMLElement {
  return buttonWith({}, onPress, ...children);
}

export function buttonWith(
  attributes: Attributes,
  onPress: () => void,
  ...children: Content[]
): HTMLElement {
  const created = element(
    "button",
    { class: "btn btn-plain", type: "button", ...attributes },
    ...children,
  );
  created.addEventListener("click", onPress);
  return created;
}

export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/** Replaces the content only if its text has changed, so that a screen reader doesn't repeat it. */
export function setContent(target: Element, ...content: Content[]): void {
  const text = content.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
  if (target.textContent !== text) target.replaceChildren(...content.filter(Boolean));
}

/** Isolates a name, so that one written right to left can't reorder the words around it. */
export function nameElement(name: string): HTMLElement {
  return element("bdi", {}, name);
}

export function svg(tag: string, attributes: Attributes, ...children: Content[]): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

/** A line drawing, on a grid of 24 by 24. */
export function lineIcon(path: string): SVGElement {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}

/** Adds an item to a parent if it is wanted, and otherwise removes it from the page. */
export function showIn(
  parent: Element,
  item: Element,
  isWanted: boolean,
  where: InsertPosition = "beforeend",
): void {
  if (!isWanted) item.remove();
  else if (item.parentElement !== parent) parent.insertAdjacentElement(where, item);
}

/** Adds a click handler to each of several buttons, by id. */
export function onClicks(actionsById: Record<string, () => void>): void {
  for (const [id, act] of Object.entries(actionsById)) {
    byId(id).addEventListener("click", () => act());
  }
}
