// Draws the foot of the tray in a game by link: a status line, a name field and two buttons.

import { t } from "../../i18n/dialogs";
import { buttonWith, byId, element, setAttributes, setContent, showIn } from "../../lib/dom";
import { connectNameField, nameInput } from "../../views/name-field";
import "./next-step.scss";

/** A part that is empty or missing is not shown. */
export interface NextStepState {
  readonly status: string;
  readonly sendLabel: string;
  readonly isSent: boolean;
  readonly swapLabel: string;
  readonly name?: string;
  readonly isOver: boolean;
}

interface NextStepHandlers {
  onSend(): void;
  onSwap(): void;
  onRename(name: string): void;
}

/** Returns the function that draws the panel or, given null, takes the panel off the board. */
export function createNextStep(handlers: NextStepHandlers): (state: NextStepState | null) => void {
  const status = element("p", { class: "introduction" });
  const field = nameInput({
    id: "own-name",
    autocomplete: "given-name",
    enterkeyhint: "done",
    placeholder: t("name-placeholder"),
    "aria-label": t("name-for-friend"),
  });
  const send = buttonWith({ id: "send-turn" }, handlers.onSend);
  const swap = buttonWith({ id: "other-seat", class: "btn" }, handlers.onSwap);
  const panel = element("div", { class: "next-step" }, status, field, swap, send);
  const showName = connectNameField(field, handlers.onRename);

  return (state) => {
    showLabel(status, state?.status);
    showLabel(send, state?.sendLabel);
    showLabel(swap, state?.swapLabel);
    field.hidden = state?.name === undefined;
    showName(state?.name ?? "");
    setAttributes(send, { class: state?.isSent ? "btn btn-plain" : "btn btn-warning" });
    const isWanted = [status, send, swap, field].some((part) => !part.hidden);
    showIn(byId(state?.isOver ? "result-buttons" : "tray-message"), panel, isWanted);
  };
}

function showLabel(part: HTMLElement, label = ""): void {
  setContent(part, label);
  part.hidden = label === "";
}
