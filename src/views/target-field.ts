import { isTarget, TARGETS } from "../game";
import { CLASSIC_CONTEST, contestOf, RULE_SETS, type Contest } from "../house-rules";
import { byId, setAttributes, setContent } from "../lib/dom";
import { listenToField } from "../lib/fields";
import { parseWholeNumber } from "../lib/numbers";
import { RULE_WORDS } from "./rule-words";
import type { View } from "./scene";

export function createTargetField(setTarget: (target: number) => void): View {
  const field = byId<HTMLInputElement>("target");
  const note = byId("target-note");
  let [current, next] = [CLASSIC_CONTEST, CLASSIC_CONTEST];
  /** What was typed here during this game. Otherwise the field shows the target in force. */
  let typed: number | undefined;
  let isInvalid = false;
  let whyFixed: string | null = null;
  let drawnId = "";

  function shownTarget(): number {
    return typed === next.target ? typed : current.target;
  }

  function noteText(): string {
    if (isInvalid) return `${rangeHint(next)} It is still ${shownTarget()}.`;
    if (next.ruleSet !== current.ruleSet)
      return `The next game is ${RULE_WORDS[next.ruleSet].name}, to ${next.target}.`;
    if (next.target === current.target) return whyFixed && field.matches(":focus") ? whyFixed : "";
    return `This game goes to ${current.target}, the next game to ${next.target}.`;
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
    isInvalid = !isTarget(target) || target > RULE_SETS[next.ruleSet].mostTarget;
    if (!isInvalid) setTarget((typed = target));
    if (isInvalid) drawNote();
    else revert();
    return !isInvalid;
  }

  listenToField(field, { commit, revert });
  for (const type of ["focus", "blur"]) field.addEventListener(type, drawNote);

  return (scene) => {
    const { game, matchId, mode } = scene;
    const [shownBefore, isNewMatch] = [shownTarget(), matchId !== drawnId];
    if (isNewMatch) typed = undefined;
    drawnId = matchId;
    [current, next] = [contestOf(game), scene.next];
    whyFixed = mode.whyTargetIsFixed;
    field.readOnly = whyFixed !== null;
    if (isNewMatch || shownTarget() !== shownBefore) revert();
    else drawNote();
  };
}

function rangeHint({ ruleSet }: Contest): string {
  return `For ${RULE_WORDS[ruleSet].name}, use a whole number from ${TARGETS.least} to ${RULE_SETS[ruleSet].mostTarget}.`;
}
