import type { Game } from "../game";
import { byId, setAttributes, setContent } from "./dom";
import { ignoreSecondHalves, isTap } from "./double-press";
import type { View } from "./scene";

export interface ButtonHandlers {
  onRoll(isTap: boolean): void;
  onHold(): void;
  onNewGame(): void;
  onResume(): void;
}

export function listenToButtons({ onRoll, onHold, onNewGame, onResume }: ButtonHandlers): void {
  ignoreSecondHalves();
  listenForRoll(byId("roll"), onRoll);
  listenForRoll(byId("die"), onRoll);
  byId("hold").addEventListener("click", onHold);
  byId("new-game").addEventListener("click", onNewGame);
  byId("resume").addEventListener("click", () => {
    onResume();
    // Resume may now be hidden, and would take the focus with it.
    byId("roll").focus();
  });
}

/** A mouse says when it has double clicked. A finger doesn't, so the pacer is told of a tap. */
function listenForRoll(control: HTMLElement, onRoll: (isTap: boolean) => void): void {
  control.addEventListener("click", (click) => {
    if (isTap(click) || click.detail !== 2) onRoll(isTap(click));
  });
}

export function createButtons(): View {
  const [roll, hold, resume] = ["roll", "hold", "resume"].map((id) => byId(id));

  return ({ game, phase, isComputerTurn, remote, resumable }) => {
    const isOthersTurn = isComputerTurn || (game.toPlay === remote && phase !== "over");
    // A pause uses aria-disabled, since a button that is really disabled loses the focus.
    const state = {
      disabled: phase === "over",
      "aria-disabled": phase === "handover" || isOthersTurn,
    };
    for (const button of [roll, hold]) setAttributes(button, state);
    setContent(hold, game.turnTotal > 0 ? `Hold ${game.turnTotal}` : "Hold");
    setAttributes(resume, { hidden: !resumable });
    if (resumable)
      setContent(resume, `Resume ${resumable.daily ? "daily " : ""}${standingOf(resumable.game)}`);
  };
}

function standingOf({ scores, turnTotal }: Game): string {
  return scores.some(Boolean) || !turnTotal ? scores.join("–") : `${turnTotal} at stake`;
}
