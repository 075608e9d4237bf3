import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";

export interface ButtonHandlers {
  onRoll(): void;
  onHold(): void;
  onNewGame(): void;
  onResume(): void;
}

export function listenToButtons({ onRoll, onHold, onNewGame, onResume }: ButtonHandlers): void {
  byId("roll").addEventListener("click", (click) => {
    if (!wouldRollTwice(click)) onRoll();
  });
  byId("hold").addEventListener("click", onHold);
  byId("new-game").addEventListener("click", onNewGame);
  byId("resume").addEventListener("click", () => {
    onResume();
    // Resume may now be hidden, and would take the focus with it.
    byId("roll").focus();
  });
}

/**
 * With motion off, there is no tumble to absorb the second half of a double click. Touch is left
 * out, since browsers count any two quick taps as a double one.
 */
function wouldRollTwice(click: PointerEvent): boolean {
  const isDoubleClick = click.detail === 2 && click.pointerType === "mouse";
  return isDoubleClick && byId("game").dataset.phase === "ready";
}

export function createButtons(): View {
  const moveButtons = [byId("roll"), byId("hold")];
  const stake = byId("stake");
  const resume = byId("resume");

  return ({ game, phase, isComputerTurn, resumable }) => {
    // A pause uses aria-disabled, since a button that is really disabled loses the focus.
    const state = {
      disabled: phase === "over",
      "aria-disabled": phase === "handover" || isComputerTurn,
    };
    for (const button of moveButtons) setAttributes(button, state);
    setContent(stake, `bank ${game.turnTotal}`);
    setAttributes(resume, { hidden: !resumable });
    if (resumable) setContent(resume, `Resume ${resumable.scores.join("–")}`);
  };
}
