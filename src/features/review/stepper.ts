// Steps through a reviewed game: by the slider, its buttons, the arrow keys or the chart.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { joinSentences } from "../../i18n/format";
import {
  byId,
  element,
  nameElement,
  onClicks,
  setAttributes,
  setContent,
  type Content,
} from "../../lib/dom";
import { clamp } from "../../lib/numbers";
import { onPointing } from "../../lib/pointing";
import { seatLabels } from "../../match/names";
import type { Reviewed } from "../../strategy/review";
import { chanceText } from "../../views/chance-words";
import { createSmallBoard } from "../../views/small-board";
import { describeChoice, describeMove, describeSwing } from "./captions";
import { drawChart } from "./chart";

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export class Stepper {
  private readonly slider = byId<HTMLInputElement>("step");
  private reviewed!: Reviewed;
  private moveCursor!: (step: number) => void;
  /** How many moves have been made. 0 is the start. */
  private step = 0;

  constructor() {
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    onClicks({
      "step-back": () => this.show(this.step - 1),
      "step-on": () => this.show(this.step + 1),
    });
    // A mere hover doesn't count, since it would lose the move that was picked.
    onPointing(byId("chart"), ({ across, isPressed }) => {
      if (isPressed) this.pick(across * this.reviewed.moves.length);
    });
    byId("review-dialog").addEventListener("keydown", (event) => this.followArrowKey(event));
  }

  draw(reviewed: Reviewed): void {
    this.reviewed = reviewed;
    this.moveCursor = drawChart(byId("chart"), reviewed);
    this.slider.max = String(reviewed.moves.length);
    byId<HTMLDetailsElement>("review-more").open = false;
    this.show(0);
  }

  jumpTo(moveIndex: number): void {
    this.pick(moveIndex + 1);
    this.slider.focus({ preventScroll: true });
    byId("step-view").scrollIntoView({ block: "nearest" });
  }

  /** The game in which the move on show was chosen. */
  position(): Game {
    return this.reviewed.moves[Math.max(this.step - 1, 0)].before;
  }

  private followArrowKey({ key, target, altKey }: KeyboardEvent): void {
    const steps = ARROW_STEPS[key];
    const hasOwnArrows = target instanceof HTMLInputElement || altKey;
    if (steps && !hasOwnArrows && this.reviewed) this.pick(this.step + steps);
  }

  /** The small board is under More, so picking a move opens More. */
  private pick(step: number): void {
    byId<HTMLDetailsElement>("review-more").open = true;
    this.show(step);
  }

  private show(wanted: number): void {
    const { match, moves } = this.reviewed;
    const step = clamp(Math.round(wanted), moves.length);
    const position = moves[step - 1]?.after ?? moves[0].before;
    this.step = step;
    this.slider.value = String(step);
    this.moveCursor(step);
    setAttributes(byId("step-back"), { "aria-disabled": step === 0 });
    setAttributes(byId("step-on"), { "aria-disabled": step === moves.length });
    byId("step-board").replaceChildren(createSmallBoard(match, position));
    setContent(byId("step-caption"), ...composeCaption(this.reviewed, step));
  }
}

function composeCaption({ match, moves }: Reviewed, step: number): Content[] {
  if (step === 0) {
    const opening = chanceText(moves[0].chance.before, moves[0].before);
    const name = nameElement(seatLabels(match)[moves[0].player]);
    return t.parts("review-opening", { name, opening });
  }
  const move = moves[step - 1];
  const heading = element("b", {}, t("move-number", { step, total: moves.length }));
  const verdict = joinSentences(describeSwing(move), describeChoice(match, move));
  return [heading, " ", ...describeMove(match, move), " ", verdict];
}
