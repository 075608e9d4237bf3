// The frame that every dialog shares: a title, Close, and a body that scrolls.

import { t } from "../i18n/board";
import { element } from "../lib/dom";
import { translateMarkup } from "./language";

interface DialogPlan {
  /** The dialog's id is `<name>-dialog`. */
  readonly name: string;
  readonly title: string;
  readonly markup: string;
  readonly isWide?: boolean;
}

export function addDialog({ name, title, markup, isWide }: DialogPlan): HTMLDialogElement {
  const head = element(
    "form",
    { class: "dialog-head seat--0", method: "dialog" },
    element("h2", { id: `${name}-title` }, title),
    element("button", { class: "btn btn-plain" }, t("close")),
  );
  const body = element("div", { class: "dialog-body", tabindex: "0" });
  const look = isWide ? "dialog dialog-wide" : "dialog";
  const attributes = { id: `${name}-dialog`, class: look, "aria-labelledby": `${name}-title` };
  const dialog = element("dialog", attributes, head, body);

  body.insertAdjacentHTML("beforeend", markup);
  translateMarkup(body);
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  // Set after adding the dialog, so that it takes the focus on opening, and not on page load.
  body.autofocus = true;
  return dialog;
}

/** Creates a button that opens a dialog. */
export function dialogButton(id: string, label: string, open: () => void): HTMLElement {
  const attributes = { id, class: "btn btn-plain", type: "button", "aria-haspopup": "dialog" };
  const opener = element("button", attributes, label);
  onDialogButton(opener, open);
  return opener;
}

export function onDialogButton(opener: HTMLElement, open: () => void): void {
  opener.addEventListener("click", () => {
    // Safari doesn't focus a clicked button, and a dialog returns to whatever had the focus.
    opener.focus();
    open();
  });
}

export function onClosed(dialog: HTMLDialogElement, act: () => void): void {
  dialog.addEventListener("close", () => {
    // The event comes late, so the dialog may have been opened again.
    if (!dialog.open) act();
  });
}

/** Focuses the dialog's body, from where the arrow keys scroll it. */
export function focusBody(dialog: HTMLDialogElement): void {
  dialog.querySelector<HTMLElement>(".dialog-body")?.focus({ preventScroll: true });
}

/** The content fills the dialog, so a press on the dialog element itself is on the backdrop. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    if (pressedBackdrop && event.target === dialog) dialog.close();
  });
}
