import { t } from "../i18n/board";
import { byId, element, setAttributes, setContent, type Content } from "../lib/dom";
import { ignoreDoublePresses, isTouch } from "../lib/double-press";
import type { Match } from "../match/match";
import { modeOf } from "../match/modes";
import { focusRoll } from "./focus";
import type { View } from "./scene";

interface ButtonHandlers {
  onRoll(isTouch: boolean): void;
  onHold(): void;
  onNewGame(): void;
  onResume(): void;
}

export function listenToButtons({ onRoll, onHold, onNewGame, onResume }: ButtonHandlers): void {
  ignoreDoublePresses();
  listenForRoll(byId("roll"), onRoll);
  listenForRoll(byId("dice"), onRoll);
  byId("hold").addEventListener("click", onHold);
  byId("new-game").addEventListener("click", onNewGame);
  byId("resume").addEventListener("click", () => {
    onResume();
    focusRoll();
  });
}

/** Ignores the second click of a mouse. Taps aren't counted so, and are left to the pacer. */
function listenForRoll(control: HTMLElement, onRoll: (isTouch: boolean) => void): void {
  control.addEventListener("click", (click) => {
    if (isTouch(click) || click.detail !== 2) onRoll(isTouch(click));
  });
}

export function createButtons(): View {
  const [roll, hold, holdPoints, resume] = ["roll", "hold", "hold-points", "resume"].map((id) =>
    byId(id),
  );

  return ({ game, phase, mode, resumable, enteredFaces }) => {
    const isOthersTurn = phase !== "over" && mode.playedBy(game.toPlay) !== "person";
    // A pause uses aria-disabled, since a button that is really disabled loses the focus.
    const state = {
      disabled: phase === "over",
      "aria-disabled": phase === "handover" || isOthersTurn || enteredFaces.length > 0,
    };
    for (const button of [roll, hold]) setAttributes(button, state);
    setContent(holdPoints, game.turnTotal > 0 ? ` ${game.turnTotal}` : "");
    setAttributes(resume, { hidden: !resumable });
    if (resumable) setContent(resume, ...resumeLabel(resumable));
  };
}

/** "Resume 45–30", "Resume daily 12–0" or, while nobody has a score, "Resume". */
function resumeLabel(match: Match): Content[] {
  const { scores } = match.game;
  const label = t(`resume-${modeOf(match).name}`);
  const standing = element("span", { class: "scores" }, scores.join("–"));
  return scores.some(Boolean) ? [label, " ", standing] : [label];
}
