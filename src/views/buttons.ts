import type { Game } from "../game";
import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";

export interface ButtonHandlers {
  onRoll(): void;
  onHold(): void;
  onNewGame(): void;
  onResume(): void;
}

export function listenToButtons({ onRoll, onHold, onNewGame, onResume }: ButtonHandlers): void {
  let isMouse = false;
  // Older browsers don't say on the click itself what made it.
  byId("roll").addEventListener(
    "pointerdown",
    (press) => (isMouse = press.pointerType === "mouse"),
  );
  byId("roll").addEventListener("click", (click) => {
    // With motion off, there is no tumble to absorb the second half of a double click.
    if (!isMouse || click.detail !== 2) onRoll();
  });
  byId("hold").addEventListener("click", onHold);
  byId("new-game").addEventListener("click", onNewGame);
  byId("resume").addEventListener("click", () => {
    onResume();
    // Resume may now be hidden, and would take the focus with it.
    byId("roll").focus();
  });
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
    if (resumable) setContent(resume, `Resume ${standingOf(resumable)}`);
  };
}

function standingOf({ scores, turnTotal }: Game): string {
  return scores.some(Boolean) || !turnTotal ? scores.join("–") : `${turnTotal} at stake`;
}
