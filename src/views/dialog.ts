import { byId } from "./dom";

/** Makes the button `#name` open the dialog `#name-dialog`. */
export function connectDialog(name: string): void {
  const dialog = byId<HTMLDialogElement>(`${name}-dialog`);
  closeOnBackdrop(dialog);
  byId(name).addEventListener("click", () => {
    // Safari doesn't focus a clicked button, and closing returns to whatever had the focus.
    byId(name).focus();
    dialog.showModal();
  });
}

/** The dialog's content fills it, so a press on the dialog itself is one on the backdrop. */
export function closeOnBackdrop(dialog: HTMLDialogElement): void {
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    if (pressedBackdrop && event.target === dialog) dialog.close();
  });
}
