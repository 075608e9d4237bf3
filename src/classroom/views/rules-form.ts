// The half of the set-up that chooses the game.

import { byId, element, setContent } from "../../lib/dom";
import { ROUNDS, type ClassRules } from "../../match/class-rules";
import { rulesText } from "./words";

export class RulesForm {
  private readonly game = byId<HTMLSelectElement>("class-rules");
  private readonly losingFace = byId<HTMLSelectElement>("losing-face");
  private readonly rounds = byId<HTMLSelectElement>("round-count");
  private readonly safeStart = byId<HTMLInputElement>("safe-start");
  private readonly wisePig = byId<HTMLInputElement>("with-wise-pig");
  private readonly hideTotal = byId<HTMLInputElement>("hide-total");

  constructor(onChange: (rules: ClassRules) => void) {
    for (let count = ROUNDS.least; count <= ROUNDS.most; count++) {
      this.rounds.append(element("option", {}, `${count}`));
    }
    byId("rules-form").addEventListener("change", () => onChange(this.read()));
  }

  show(rules: ClassRules): void {
    this.game.value = rules.game;
    this.losingFace.value = String(rules.losingFace);
    this.rounds.value = String(rules.rounds);
    this.safeStart.checked = rules.hasSafeStart;
    this.wisePig.checked = rules.hasWisePig;
    this.hideTotal.checked = Boolean(rules.hidesTotal);
    byId("losing-face-row").hidden = rules.game !== "greedy";
    setContent(byId("rules-text"), rulesText(rules));
  }

  private read(): ClassRules {
    return {
      game: this.game.value as ClassRules["game"],
      losingFace: Number(this.losingFace.value),
      rounds: Number(this.rounds.value),
      hasSafeStart: this.safeStart.checked,
      hasWisePig: this.wisePig.checked,
      hidesTotal: this.hideTotal.checked,
    };
  }
}
