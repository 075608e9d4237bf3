// Shows messages to the player, on either page.

import { t } from "../i18n/common";
import { button, byId, element } from "../lib/dom";

interface NoticeOptions {
  /** Buttons by their labels, to go before OK. */
  readonly actions?: Record<string, () => void>;
  /** A brief notice goes when a person moves, the game changes or another brief notice shows. */
  readonly isBrief?: boolean;
  readonly field?: HTMLElement;
}

const notices = new Map<string, HTMLElement>();
let briefMessage: string | null = null;

/** Shows a message until it is answered or withdrawn. */
export function showNotice(message: string, { actions, isBrief, field }: NoticeOptions = {}): void {
  if (isBrief) replaceBriefMessage(message);
  const answers = Object.entries({ ...actions, [t("ok")]: () => {} }).map(([label, act]) =>
    button(() => {
      withdrawNotice(message);
      act();
    }, label),
  );
  showQuestion(message, field ? [field, ...answers] : answers);
}

/** Shows a brief notice with one action, such as Undo. */
export function offerAction(message: string, label: string, act: () => void): void {
  showNotice(message, { actions: { [label]: act }, isBrief: true });
}

/** Shows a message with the caller's own controls, until the caller withdraws it. */
export function showQuestion(message: string, controls: readonly HTMLElement[]): void {
  withdrawNotice(message);
  const hasField = controls.some((control) => control.matches("input"));
  const notice = element(
    "div",
    { class: hasField ? "notice notice-with-field" : "notice" },
    element("p", {}, message),
    ...controls,
  );
  notices.set(message, notice);
  byId("notices").append(notice);
  moveIntoOpenDialog(notice);
  markIfAnyField();
}

export function withdrawNotice(message: string): void {
  notices.get(message)?.remove();
  notices.delete(message);
  markIfAnyField();
}

export function isNoticeShown(message: string): boolean {
  return notices.has(message);
}

export function withdrawBriefNotice(): void {
  replaceBriefMessage(null);
}

function replaceBriefMessage(message: string | null): void {
  if (briefMessage) withdrawNotice(briefMessage);
  briefMessage = message;
}

/** For the style sheet, since Firefox before 121 has no `:has`. */
function markIfAnyField(): void {
  const list = byId("notices");
  list.toggleAttribute("data-has-field", list.querySelector("input") !== null);
}

/** A modal dialog covers the page and makes it inert, so a notice goes inside while it is open. */
function moveIntoOpenDialog(notice: HTMLElement): void {
  const dialog = document.activeElement?.closest("dialog[open]");
  const putBack = (): void => {
    if (notice.isConnected) byId("notices").append(notice);
  };
  dialog?.append(notice);
  dialog?.addEventListener("close", putBack, { once: true });
}
