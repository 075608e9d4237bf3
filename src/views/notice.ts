import { button, byId, element } from "./dom";

const notices = new Map<string, HTMLElement>();

/** Floats a message over the top of the page until it is answered. It moves nothing. */
export function showNotice(message: string, actions: Record<string, () => void> = {}): void {
  withdrawNotice(message);
  const answers = Object.entries({ ...actions, OK: () => {} }).map(([label, act]) =>
    button(() => {
      withdrawNotice(message);
      act();
    }, label),
  );
  const notice = element("div", { class: "notice" }, element("p", {}, message), ...answers);
  notices.set(message, notice);
  byId("notices").append(notice);
}

export function withdrawNotice(message: string): void {
  notices.get(message)?.remove();
  notices.delete(message);
}
