// Says what is wrong with a game or a day, in a file that was edited by hand or in a link.

import * as v from "valibot";
import { isSeating } from "../game";
import { RULE_SETS } from "../house-rules";
import { t } from "../i18n/dialogs";
import { MAX_NAME_LENGTH } from "../match/names";
import { PLAYER_KINDS } from "../match/players";
import { fitsRuleSet, parse, RuleSetSchema, TargetSchema } from "./format";

const EXPLAINED_FIELDS = [
  "id",
  "target",
  "players",
  "starter",
  "moves",
  "date",
  "finishedAt",
] as const;

/** Explains a record's bad field. With no field named, its moves ended at the wrong point. */
export function explainBadRecord(record: unknown, field = "moves"): string | undefined {
  const count = parse(v.object({ players: v.array(v.unknown()) }), record).value?.players.length;
  if (count !== undefined && !isSeating({ players: count, starter: 0 })) {
    return t("bad-seat-count", { count });
  }
  const config = parse(v.object({ ruleSet: RuleSetSchema, target: TargetSchema }), record).value;
  if (config && !fitsRuleSet(config)) {
    return t("target-past-limit", {
      target: config.target,
      most: RULE_SETS[config.ruleSet].mostTarget,
    });
  }
  const explained = EXPLAINED_FIELDS.find((each) => each === field);
  return (
    explained &&
    t(`field-${explained}`, { field, most: MAX_NAME_LENGTH, kinds: PLAYER_KINDS.join(", ") })
  );
}
