// The lesson plan takes the place of the set-up, on the screen and on paper.

import { byId, onClicks, setAttributes } from "../../lib/dom";

export function connectLessonPlan(): void {
  function show(isShown: boolean): void {
    setAttributes(byId("class"), { "data-plan": isShown });
    byId(isShown ? "plan-title" : "lesson-plan").focus();
  }

  onClicks({
    "lesson-plan": () => show(true),
    "close-plan": () => show(false),
    "print-plan": () => print(),
  });
}
