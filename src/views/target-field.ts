import { isTarget, TARGETS } from "../game";
import { byId, setAttributes, setContent } from "../lib/dom";
import { listenToField } from "../lib/fields";
import { parseWholeNumber } from "../lib/numbers";
import type { View } from "./scene";

const RANGE_HINT = `Use a whole number from ${TARGETS.least} to ${TARGETS.most}.`;

export function createTargetField(setTarget: (target: number) => void): View {
  const field = byId<HTMLInputElement>("target");
  const note = byId("target-note");
  let targets = { current: Number(field.defaultValue), next: Number(field.defaultValue) };
  /** What was typed here during this game. Otherwise the field shows the target in force. */
  let typed: number | undefined;
  let isInvalid = false;
  let whyFixed: string | null = null;
  let drawnId = "";

  function shownTarget(): number {
    return typed === targets.next ? typed : targets.current;
  }

  function noteText(): string {
    if (isInvalid) return `${RANGE_HINT} It is still ${shownTarget()}.`;
    if (targets.next === targets.current)
      return whyFixed && field.matches(":focus") ? whyFixed : "";
    return `This game goes to ${targets.current}, the next game to ${targets.next}.`;
  }

  function drawNote(): void {
    setAttributes(field, { "aria-invalid": isInvalid });
    setContent(note, noteText());
  }

  function revert(): void {
    field.value = String(shownTarget());
    isInvalid = false;
    drawNote();
  }

  function commit(): boolean {
    const target = parseWholeNumber(field.value) ?? NaN;
    isInvalid = !isTarget(target);
    if (!isInvalid) setTarget((typed = target));
    if (isInvalid) drawNote();
    else revert();
    return !isInvalid;
  }

  listenToField(field, { commit, revert });
  for (const type of ["focus", "blur"]) field.addEventListener(type, drawNote);

  return ({ game, nextTarget, matchId, mode }) => {
    const [shownBefore, isNewMatch] = [shownTarget(), matchId !== drawnId];
    if (isNewMatch) typed = undefined;
    drawnId = matchId;
    targets = { current: game.target, next: nextTarget };
    whyFixed = mode.whyTargetIsFixed;
    field.readOnly = whyFixed !== null;
    if (isNewMatch || shownTarget() !== shownBefore) revert();
    else drawNote();
  };
}
