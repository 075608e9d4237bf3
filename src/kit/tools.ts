// The row of buttons under the board.

import { element } from "../views/dom";
import { addTo } from "../views/places";

export interface Tool {
  readonly id: string;
  readonly label: string;
  /** The path of a line drawing, on a grid of 24 by 24. */
  readonly icon: string;
  /** Its order in the row, from the left. */
  readonly rank: number;
}

export function addTool({ id, label, icon, rank }: Tool, open: () => void): void {
  const button = dialogButton({ id, class: "btn btn-tool" }, label, open);
  const drawing = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
  button.insertAdjacentHTML("afterbegin", drawing);
  addTo("tools", button, rank);
}

/** A button that opens a dialog. */
export function dialogButton(
  attributes: Record<string, string>,
  label: string,
  open: () => void,
): HTMLElement {
  const usual = { class: "btn btn-plain", type: "button", "aria-haspopup": "dialog" };
  const button = element("button", { ...usual, ...attributes }, label);
  button.addEventListener("click", () => {
    // Safari doesn't focus a clicked button, and a dialog returns to whatever had the focus.
    button.focus();
    open();
  });
  return button;
}
