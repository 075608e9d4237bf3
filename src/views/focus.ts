// What the player is attending to, which decides whether the keys and the computer may act.

import { isDialogOnItsWay } from "./late-loading";

/** For a button that starts a game and then hides, which would take the focus with it. */
export function focusRoll(): void {
  document.querySelector<HTMLElement>(".moves button:not([hidden])")?.focus();
}

/** Whether the player is in a dialog, or choosing from a list. A browser that has no `:open` skips that part. */
export function isChoosing(): boolean {
  return isDialogOnItsWay() || exists("dialog[open], select[data-browsing], :is(select:open)");
}

export function isTypingOrChoosing(): boolean {
  return isChoosing() || exists("input[type=text]:focus, textarea:focus, select:focus");
}

function exists(selector: string): boolean {
  return document.querySelector(selector) !== null;
}
