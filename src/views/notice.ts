import { button, byId, element } from "./dom";

const notices = new Map<string, HTMLElement>();

/** Floats a message over the top of the page until it is answered. It moves nothing. */
export function showNotice(message: string, actions: Record<string, () => void> = {}): HTMLElement {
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
  liftOverDialog(notice);
  return notice;
}

/** A modal dialog covers the page and makes it inert, so a notice goes inside while it is open. */
function liftOverDialog(notice: HTMLElement): void {
  const dialog = document.activeElement?.closest("dialog[open]");
  const putBack = (): unknown => notice.isConnected && byId("notices").append(notice);
  dialog?.firstElementChild?.after(notice);
  dialog?.addEventListener("close", putBack, { once: true });
}

export function withdrawNotice(message: string): void {
  notices.get(message)?.remove();
  notices.delete(message);
}
