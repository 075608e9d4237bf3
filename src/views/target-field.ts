import { isTarget } from "../game";
import { CLASSIC_CONTEST, contestOf, RULE_SETS, type RuleSetId } from "../house-rules";
import { t } from "../i18n/board";
import { byId, setAttributes, setContent } from "../lib/dom";
import { listenToField } from "../lib/fields";
import { parseWholeNumber } from "../lib/numbers";
import type { Mode } from "../match/modes";
import type { View } from "./scene";

export function createTargetField(setTarget: (target: number) => void): View {
  const field = byId<HTMLInputElement>("target");
  const note = byId("target-note");
  let [current, next] = [CLASSIC_CONTEST, CLASSIC_CONTEST];
  /** What was typed here during this game. Otherwise the field shows the target in force. */
  let typed: number | undefined;
  let isInvalid = false;
  let whyFixed: Mode["whyTargetIsFixed"] = null;
  let drawnId = "";

  function shownTarget(): number {
    return typed === next.target ? typed : current.target;
  }

  function noteText(): string {
    if (isInvalid) return rangeHint(next.ruleSet, shownTarget());
    if (next.ruleSet !== current.ruleSet)
      return t("next-rules", { rules: t(`rules-${next.ruleSet}-name`), target: next.target });
    if (next.target === current.target)
      return whyFixed && field.matches(":focus") ? t(`target-fixed-${whyFixed}`) : "";
    return t("next-target", { current: current.target, next: next.target });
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

function rangeHint(ruleSet: RuleSetId, target: number): string {
  return t("bad-target", {
    rules: t(`rules-${ruleSet}-name`),
    most: RULE_SETS[ruleSet].mostTarget,
    target,
  });
}
