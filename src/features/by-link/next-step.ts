// The foot of the tray in a game by link: who the player is, and what there is to do next.

import { nameInput } from "../../kit/name-input";
import { addStyles } from "../../kit/styles";
import { button, element, setAttributes, setContent } from "../../views/dom";
import { connectNameField } from "../../views/name-field";
import { showIf } from "../../views/places";
import styles from "./next-step.scss?inline";

const NAME_FIELD = {
  id: "own-name",
  autocomplete: "given-name",
  enterkeyhint: "done",
  placeholder: "Your name?",
  "aria-label": "Your name, for your friend to see",
};

/** A part that is empty or missing is not shown. */
export interface NextStepState {
  readonly status: string;
  readonly sendLabel: string;
  readonly isSent: boolean;
  readonly swapLabel: string;
  readonly name?: string;
  readonly isOver: boolean;
}

export interface NextStepHandlers {
  onSend(): void;
  onSwap(): void;
  onRename(name: string): void;
}

/** Null takes it off the board. */
export function createNextStep(handlers: NextStepHandlers): (state: NextStepState | null) => void {
  const status = element("p", { class: "introduction" });
  const field = nameInput(NAME_FIELD);
  const [send, swap] = [button(handlers.onSend), button(handlers.onSwap)];
  const panel = element("div", { class: "next-step" }, status, field, swap, send);
  const showName = connectNameField(field, handlers.onRename);
  send.id = "send-turn";
  swap.id = "other-seat";
  addStyles(styles);

  return (state) => {
    const labels = [state?.status, state?.sendLabel, state?.swapLabel];
    [status, send, swap].forEach((part, index) => {
      setContent(part, labels[index] ?? "");
      part.hidden = !labels[index];
    });
    field.hidden = state?.name === undefined;
    showName(state?.name ?? "");
    setAttributes(send, { class: state?.isSent ? "btn btn-plain" : "btn btn-light unsent" });
    const isWanted = labels.some(Boolean) || !field.hidden;
    showIf(isWanted, state?.isOver ? "resultButtons" : "trayMessage", panel, 9);
  };
}
