// The half of the set-up that chooses the game.

import { byId, element, setContent } from "../../lib/dom";
import { ROUNDS, type ClassRules } from "../../match/class-rules";
import { rulesText } from "./words";

/** Returns the function that shows some rules in the form. */
export function connectRulesForm(
  onChange: (rules: ClassRules) => void,
): (rules: ClassRules) => void {
  const [game, losingFace, rounds] = ["class-rules", "losing-face", "round-count"].map((id) =>
    byId<HTMLSelectElement>(id),
  );
  const [safeStart, wisePig, hideTotal] = ["safe-start", "with-wise-pig", "hide-total"].map((id) =>
    byId<HTMLInputElement>(id),
  );
  for (let count = ROUNDS.least; count <= ROUNDS.most; count++)
    rounds.append(element("option", {}, `${count}`));

  byId("rules-form").addEventListener("change", () =>
    onChange({
      game: game.value as ClassRules["game"],
      losingFace: Number(losingFace.value),
      rounds: Number(rounds.value),
      hasSafeStart: safeStart.checked,
      hasWisePig: wisePig.checked,
      hidesTotal: hideTotal.checked,
    }),
  );

  return (rules) => {
    game.value = rules.game;
    losingFace.value = String(rules.losingFace);
    rounds.value = String(rules.rounds);
    safeStart.checked = rules.hasSafeStart;
    wisePig.checked = rules.hasWisePig;
    hideTotal.checked = Boolean(rules.hidesTotal);
    byId("losing-face-row").hidden = rules.game !== "greedy";
    setContent(byId("rules-text"), rulesText(rules));
  };
}
