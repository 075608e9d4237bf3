import { TARGETS } from "../game";
import { parseTarget } from "../target";
import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";
import { listenToField } from "./text-field";

const RANGE_HINT = `Use a whole number from ${TARGETS.least} to ${TARGETS.most}.`;

export function createTargetField(setTarget: (target: number) => void): View {
  const field = byId<HTMLInputElement>("target");
  const note = byId("target-note");
  let targets = { current: Number(field.defaultValue), next: Number(field.defaultValue) };
  let isInvalid = false;
  let drawnId = "";

  function noteText(): string {
    if (isInvalid) return `${RANGE_HINT} Still ${targets.next}.`;
    if (targets.next === targets.current) return "";
    return `This game goes to ${targets.current}, the next game to ${targets.next}.`;
  }

  function drawNote(): void {
    setAttributes(field, { "aria-invalid": isInvalid });
    setContent(note, noteText());
  }

  function revert(): void {
    field.value = String(targets.next);
    isInvalid = false;
    drawNote();
  }

  function commit(): boolean {
    const target = parseTarget(field.value);
    isInvalid = target === null;
    if (target !== null) setTarget(target);
    if (isInvalid) drawNote();
    else revert();
    return !isInvalid;
  }

  listenToField(field, { commit, revert });

  return ({ game, nextTarget, matchId, isFixed }) => {
    const hasChanged = nextTarget !== targets.next || matchId !== drawnId;
    drawnId = matchId;
    setAttributes(field, { readonly: isFixed });
    targets = { current: game.target, next: nextTarget };
    if (hasChanged) revert();
    else drawNote();
  };
}
