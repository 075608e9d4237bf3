// Moves the focus, and tells whether the player is typing or choosing, when the game must wait.

import { isDialogDownloading } from "./late-loading";

/** Focuses Roll, after a button that has started a game and then been hidden. */
export function focusRoll(): void {
  document.querySelector<HTMLElement>(".moves button:not([hidden])")?.focus();
}

/** Whether a dialog or a select is open. `:is` lets a browser with no `:open` skip that part. */
export function isChoosing(): boolean {
  return isDialogDownloading() || exists("dialog[open], select[data-browsing], :is(select:open)");
}

export function isTypingOrChoosing(): boolean {
  return isChoosing() || exists("input[type=text]:focus, textarea:focus, select:focus");
}

function exists(selector: string): boolean {
  return document.querySelector(selector) !== null;
}
