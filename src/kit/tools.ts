// The row of buttons under the board.

import { byId, element } from "../views/dom";

export interface Tool {
  readonly id: string;
  readonly label: string;
  /** The path of a line drawing, on a grid of 24 by 24. */
  readonly icon: string;
  /** From the left, so that the order in which features are attached doesn't matter. */
  readonly place: number;
}

const buttons: HTMLElement[] = [];

export function addTool({ id, label, icon, place }: Tool, open: () => void): void {
  const button = (buttons[place] = opener(id, "btn-tool", label, open));
  const drawing = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
  button.insertAdjacentHTML("afterbegin", drawing);
  byId("tools").append(...buttons.filter(Boolean));
}

/** A button that opens a dialog. */
export function opener(id: string, look: string, label: string, open: () => void): HTMLElement {
  const attributes = { id, class: `btn ${look}`, type: "button", "aria-haspopup": "dialog" };
  const button = element("button", attributes, label);
  button.addEventListener("click", () => {
    // Safari doesn't focus a clicked button, and a dialog returns to whatever had the focus.
    button.focus();
    open();
  });
  return button;
}
