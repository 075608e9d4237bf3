// The part of Ways to play where the rule set and real dice are chosen.

import { RULE_SET_IDS, type RuleSetId } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { byId, element, setContent } from "../../lib/dom";
import type { GameChoices } from "../../match/next-game";
import { isUnfinished } from "../../match/resume";
import type { Table } from "../../match/table";
import { setHouseRules } from "../../match/table-setup";
import { showNotice } from "../../views/notice";

/** Wires up the rule set and the real dice, and returns the function that draws them. */
export function connectHouseRules(table: Table): () => void {
  const select = byId<HTMLSelectElement>("rule-set");
  const realDice = byId<HTMLInputElement>("real-dice");
  select.append(
    ...RULE_SET_IDS.map((id) => element("option", { value: id }, t(`rules-${id}-name`))),
  );
  select.addEventListener("change", () => choose(table, { ruleSet: select.value as RuleSetId }));
  realDice.addEventListener("change", () => choose(table, { hasRealDice: realDice.checked }));

  return () => {
    const { ruleSet, hasRealDice } = table.nextGame.choices;
    select.value = ruleSet;
    realDice.checked = hasRealDice;
    setContent(byId("rule-set-twist"), t(`rules-${ruleSet}-twist`));
  };
}

/** Applies a choice, and says so if it lowers the target or waits for the next game. */
function choose(table: Table, changes: Partial<GameChoices>): void {
  const before = table.nextGame.choices.target;
  setHouseRules(table, changes);
  const { ruleSet, target } = table.nextGame.choices;
  if (target !== before) {
    showNotice(t("target-lowered", { rules: t(`rules-${ruleSet}-name`), target }), {
      isBrief: true,
    });
  } else if (isUnfinished(table.classicMatch)) {
    showNotice(t("rules-for-next-game"), { isBrief: true });
  }
}
