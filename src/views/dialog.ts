import { byId } from "./dom";

/** Makes the button `#name` open the dialog `#name-dialog`. */
export function connectDialog(name: string): void {
  const dialog = byId<HTMLDialogElement>(`${name}-dialog`);
  closeOnBackdrop(dialog);
  onOpenerPress(name, () => dialog.showModal());
}

export function onOpenerPress(id: string, open: () => void): void {
  byId(id).addEventListener("click", () => {
    // Safari doesn't focus a clicked button, and a dialog returns to whatever had the focus.
    byId(id).focus();
    open();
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
