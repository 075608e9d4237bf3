import { TARGETS } from "../game";
import { parseTarget } from "../target";
import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";
import { listenToField } from "./fields";

const RANGE_HINT = `Use a whole number from ${TARGETS.least} to ${TARGETS.most}.`;

export function createTargetField(setTarget: (target: number) => void): View {
  const field = byId<HTMLInputElement>("target");
  const note = byId("target-note");
  let targets = { current: Number(field.defaultValue), next: Number(field.defaultValue) };
  /** What was typed here during this game. Otherwise the field shows the target in force. */
  let typed: number | undefined;
  let isInvalid = false;
  let whyFixed = "";
  let drawnId = "";

  function shownTarget(): number {
    return typed === targets.next ? typed : targets.current;
  }

  function noteText(): string {
    if (isInvalid) return `${RANGE_HINT} It is still ${shownTarget()}.`;
    if (targets.next === targets.current) return field.matches(":focus") ? whyFixed : "";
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
    const target = parseTarget(field.value);
    isInvalid = target === null;
    if (target !== null) setTarget((typed = target));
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
    field.readOnly = whyFixed !== "";
    if (isNewMatch || shownTarget() !== shownBefore) revert();
    else drawNote();
  };
}
