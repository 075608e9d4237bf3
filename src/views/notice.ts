import { byId, element } from "./dom";

/** Floats a message over the top of the page until it is dismissed. It moves nothing. */
export function showNotice(message: string): void {
  const notices = byId("notices");
  const isShown = [...notices.querySelectorAll("p")].some((text) => text.textContent === message);
  if (isShown) return;

  const dismiss = element("button", { class: "btn btn-plain", type: "button" }, "OK");
  const notice = element("div", { class: "notice" }, element("p", {}, message), dismiss);
  dismiss.addEventListener("click", () => notice.remove());
  notices.append(notice);
}
