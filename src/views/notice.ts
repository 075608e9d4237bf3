import { button, byId, element } from "./dom";

/** Floats a message over the top of the page until it is dismissed. It moves nothing. */
export function showNotice(message: string, actions: Record<string, () => void> = {}): void {
  if (findNotice(message)) return;
  const notice = element("div", { class: "notice" }, element("p", {}, message));
  for (const [label, act] of Object.entries(actions)) notice.append(button(act, label));
  notice.append(button(() => notice.remove(), "OK"));
  byId("notices").append(notice);
}

export function withdrawNotice(message: string): void {
  findNotice(message)?.remove();
}

function findNotice(message: string): Element | undefined {
  return [...byId("notices").children].find((notice) => notice.firstChild?.textContent === message);
}
