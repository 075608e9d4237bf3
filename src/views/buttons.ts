import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";

/** What a player can ask for, by button or by key. */
export interface Commands {
  roll(): void;
  hold(): void;
  newGame(): void;
  resume(): void;
}

export function listenToButtons(commands: Commands): void {
  byId("roll").addEventListener("click", (click) => {
    if (!wouldRollTwice(click)) commands.roll();
  });
  byId("hold").addEventListener("click", commands.hold);
  byId("new-game").addEventListener("click", commands.newGame);
  byId("resume").addEventListener("click", () => {
    commands.resume();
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
    resume.hidden = !resumable;
    if (resumable) setContent(resume, `Resume ${resumable.scores.join("–")}`);
  };
}
