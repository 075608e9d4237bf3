import { byId, element } from "./dom";

/** Floats a message over the top of the page until it is dismissed. It moves nothing. */
export function showNotice(message: string, actions: Record<string, () => void> = {}): void {
  const notices = byId("notices");
  const isShown = [...notices.querySelectorAll("p")].some((text) => text.textContent === message);
  if (isShown) return;

  const notice = element("div", { class: "notice" }, element("p", {}, message));
  notice.append(...Object.entries({ ...actions, OK: () => notice.remove() }).map(actionButton));
  notices.append(notice);
}

export function actionButton([label, act]: [string, () => void]): HTMLElement {
  const button = element("button", { class: "btn btn-plain", type: "button" }, label);
  button.addEventListener("click", act);
  return button;
}
