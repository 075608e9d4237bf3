// The game and the rule of "When should I stop?".

import { t } from "../../../i18n/lab";
import { byId, setAttributes, setContent } from "../../../lib/dom";
import { parseWholeNumber } from "../../../lib/numbers";
import { isStopNumber, STOP_NUMBERS, type LabSetup } from "../../../storage/lab-setup";

type Stopping = Pick<LabSetup, "game" | "rule" | "number">;

export class StopForm {
  private readonly game = byId<HTMLSelectElement>("lab-game");
  private readonly rule = byId<HTMLSelectElement>("stop-rule");
  private readonly number = byId<HTMLInputElement>("stop-number");

  constructor(current: () => Stopping, onChange: (stopping: Stopping) => void) {
    const choose = (changes: Partial<Stopping>): void => {
      const { game, rule, number } = { ...current(), ...changes };
      this.fill({ game, rule, number });
      onChange({ game, rule, number });
    };
    this.game.addEventListener("change", () =>
      choose({ game: this.game.value as Stopping["game"] }),
    );
    this.rule.addEventListener("change", () => choose(underRule(this.chosenRule(), current())));
    this.number.addEventListener("input", () => {
      if (this.check()) choose({ number: this.typedNumber() });
    });
  }

  fill({ game, rule, number }: Stopping): void {
    this.game.value = game;
    this.rule.value = rule;
    if (this.typedNumber() !== number) this.number.value = String(number);
    setContent(byId("stop-unit"), rule === "hold-at" ? t("unit-points") : t("unit-times"));
    this.check();
  }

  /** Whether the number can be played. If not, the form says why. */
  check(): boolean {
    const rule = this.chosenRule();
    const isGood = isStopNumber(rule, this.typedNumber());
    setAttributes(this.number, { "aria-invalid": !isGood });
    setContent(
      byId("stop-fault"),
      isGood ? "" : t("bad-stop-number", { most: STOP_NUMBERS[rule].most }),
    );
    return isGood;
  }

  focus(): void {
    this.number.focus();
  }

  /** The field is for text, since a field for numbers drops another script's digits. */
  private typedNumber(): number {
    return parseWholeNumber(this.number.value) ?? NaN;
  }

  private chosenRule(): Stopping["rule"] {
    return this.rule.value as Stopping["rule"];
  }
}

/** A number that somebody chose is kept, if it suits the new rule. */
function underRule(rule: Stopping["rule"], old: Stopping): Partial<Stopping> {
  const isKept = old.number !== STOP_NUMBERS[old.rule].usual && isStopNumber(rule, old.number);
  return { rule, number: isKept ? old.number : STOP_NUMBERS[rule].usual };
}
