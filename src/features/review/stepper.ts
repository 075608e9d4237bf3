// Steps through a reviewed game: by the slider, its buttons, the arrow keys or the chart.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { byId, element, nameElement, setAttributes, setContent, type Content } from "../../lib/dom";
import { clamp } from "../../lib/numbers";
import { onPointing } from "../../lib/pointing";
import { seatLabels } from "../../match/names";
import type { Reviewed } from "../../strategy/review";
import { chanceText } from "../../views/chance-words";
import { createSmallBoard } from "../../views/small-board";
import { describeChoice, describeMove, describeSwing } from "./captions";
import { drawChart } from "./chart";

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Stepper {
  draw(reviewed: Reviewed): void;
  /** Shows one move, by its index. */
  jumpTo(move: number): void;
  /** The game in which the move on show was chosen. */
  position(): Game;
}

export function createStepper(): Stepper {
  const slider = byId<HTMLInputElement>("step");
  let reviewed: Reviewed;
  let moveCursor: (step: number) => void;
  let smallBoard: (game: Game) => HTMLElement;
  /** How many moves have been made. 0 is the start. */
  let step = 0;

  function show(wanted: number): void {
    step = clamp(Math.round(wanted), reviewed.moves.length);
    slider.value = String(step);
    setAttributes(byId("step-back"), { "aria-disabled": step === 0 });
    setAttributes(byId("step-on"), { "aria-disabled": step === reviewed.moves.length });
    moveCursor(step);
    byId("step-board").replaceChildren(
      smallBoard(reviewed.moves[step - 1]?.after ?? reviewed.moves[0].before),
    );
    setContent(byId("step-caption"), ...captionOf(reviewed, step));
  }

  /** The small board is under More, so picking a move opens that. */
  function pick(wanted: number): void {
    byId<HTMLDetailsElement>("review-more").open = true;
    show(wanted);
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  byId("step-back").addEventListener("click", () => show(step - 1));
  byId("step-on").addEventListener("click", () => show(step + 1));
  // Not on a mere hover, which would lose the move that was picked.
  onPointing(byId("chart"), ({ across, isPressed }) => {
    if (isPressed) pick(across * reviewed.moves.length);
  });
  byId("review-dialog").addEventListener("keydown", (event) => {
    const hasOwnArrows = event.target instanceof HTMLInputElement || event.altKey;
    const steps = ARROW_STEPS[event.key];
    if (steps && !hasOwnArrows && reviewed) pick(step + steps);
  });

  return {
    draw(next) {
      reviewed = next;
      moveCursor = drawChart(byId("chart"), next);
      smallBoard = createSmallBoard(next.match);
      slider.max = String(next.moves.length);
      byId<HTMLDetailsElement>("review-more").open = false;
      show(0);
    },
    jumpTo(move) {
      pick(move + 1);
      slider.focus({ preventScroll: true });
      byId("step-view").scrollIntoView({ block: "nearest" });
    },
    position: () => reviewed.moves[Math.max(step - 1, 0)].before,
  };
}

function captionOf({ match, moves }: Reviewed, step: number): Content[] {
  if (step === 0) {
    const opening = chanceText(moves[0].chance.before, moves[0].before);
    const name = nameElement(seatLabels(match)[moves[0].player]);
    return t.parts("review-opening", { name, opening });
  }
  const move = moves[step - 1];
  const heading = element("b", {}, t("move-number", { step, total: moves.length }));
  return [
    heading,
    " ",
    ...describeMove(match, move),
    ` ${describeSwing(move)} ${describeChoice(match, move)}`,
  ];
}
