// The First to field, and the note under it.

import { isTarget } from "../game";
import { configOf, RULE_SETS, type RuleSetId } from "../house-rules";
import { t } from "../i18n/board";
import { byId, setAttributes, setContent } from "../lib/dom";
import { listenToField } from "../lib/fields";
import { parseWholeNumber } from "../lib/numbers";
import type { Scene, View } from "./scene";

export class TargetField {
  private readonly field = byId<HTMLInputElement>("target");
  private scene!: Scene;
  /** The target that was typed here during this game. */
  private typed: number | null = null;
  private isInvalid = false;

  constructor(private readonly setTarget: (target: number) => void) {
    listenToField(this.field, { commit: () => this.commit(), revert: () => this.revert() });
    for (const eventName of ["focus", "blur"]) {
      this.field.addEventListener(eventName, () => this.drawNote());
    }
  }

  /** Writes the field only when its target changes, so a move never wipes what is being typed. */
  readonly draw: View = (scene) => {
    const isNewMatch = scene.matchId !== this.scene?.matchId;
    const shownBefore = isNewMatch ? null : this.shownTarget();
    if (isNewMatch) this.typed = null;
    this.scene = scene;
    this.field.readOnly = scene.mode.whyTargetIsFixed !== null;
    if (this.shownTarget() === shownBefore) this.drawNote();
    else this.revert();
  };

  /** The next game's target if it was typed here, or else this game's. */
  private shownTarget(): number {
    const { game, next } = this.scene;
    return this.typed === next.target ? next.target : game.target;
  }

  private commit(): boolean {
    const target = parseWholeNumber(this.field.value) ?? NaN;
    this.isInvalid = !isTarget(target) || target > RULE_SETS[this.scene.next.ruleSet].mostTarget;
    if (this.isInvalid) {
      this.drawNote();
      return false;
    }
    this.typed = target;
    this.setTarget(target);
    this.revert();
    return true;
  }

  private revert(): void {
    this.field.value = String(this.shownTarget());
    this.isInvalid = false;
    this.drawNote();
  }

  private drawNote(): void {
    const note = this.isInvalid
      ? explainRange(this.scene.next.ruleSet, this.shownTarget())
      : describeNextGame(this.scene) || this.explainIfFixed();
    setAttributes(this.field, { "aria-invalid": this.isInvalid });
    setContent(byId("target-note"), note);
  }

  private explainIfFixed(): string {
    const reason = this.scene.mode.whyTargetIsFixed;
    return reason && this.field.matches(":focus") ? t(`target-fixed-${reason}`) : "";
  }
}

function explainRange(ruleSet: RuleSetId, target: number): string {
  const most = RULE_SETS[ruleSet].mostTarget;
  return t("bad-target", { rules: t(`rules-${ruleSet}-name`), most, target });
}

/** Says how the next game will differ from this one, if it will. */
function describeNextGame({ game, next }: Scene): string {
  if (next.ruleSet !== configOf(game).ruleSet) {
    return t("next-rules", { rules: t(`rules-${next.ruleSet}-name`), target: next.target });
  }
  return next.target === game.target
    ? ""
    : t("next-target", { current: game.target, next: next.target });
}
