import { button, byId, element } from "./dom";

/** Floats a message over the top of the page until it is dismissed. It moves nothing. */
export function showNotice(message: string, actions: Record<string, () => void> = {}): void {
  const notices = byId("notices");
  const isShown = [...notices.querySelectorAll("p")].some((text) => text.textContent === message);
  if (isShown) return;

  const notice = element("div", { class: "notice" }, element("p", {}, message));
  for (const [label, act] of Object.entries(actions)) notice.append(button(act, label));
  notice.append(button(() => notice.remove(), "OK"));
  notices.append(notice);
}
