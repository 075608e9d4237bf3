// The headline and the remark in the class game's tray.

import { t } from "../../i18n/classroom";
import { isLosing, losingFaceOf, type ClassRules } from "../../match/class-rules";
import type { ClassRecord } from "../../storage/class-formats";
import {
  currentRound,
  isFinished,
  pupilsStanding,
  runningTotal,
  type ClassGame,
} from "../class-game";
import { isThrow } from "../class-record";

export function rulesText(rules: ClassRules): string {
  return t(`class-rules-${rules.game}`, { face: losingFaceOf(rules) });
}

export function composeHeadline(game: ClassGame, { names }: ClassRecord): string {
  const { throws, ending } = currentRound(game);
  const standing = pupilsStanding(game);
  if (ending === "wiped-out") return t("two-1s");
  if (ending === "lost") return t("losing-throw", { face: losingFaceOf(game.rules) });
  if (ending) return t("everyone-is-sitting");
  if (throws.length === 0) return t("everyone-stands");
  if (standing === 0) return t("only-wise-pig-stands");
  return names.length > 0 ? t("pupils-standing", { count: standing }) : t("sit-or-stay");
}

export function composeRemark(
  game: ClassGame,
  { names, events, entered, hasRealDice }: ClassRecord,
): string {
  const round = currentRound(game);
  const atRisk = runningTotal(round, round.throws.length - 1);
  if (round.ending === "wiped-out") return t("standing-lose-all");
  if (round.ending === "lost") {
    return atRisk > 0 ? t("standing-lose", { atRisk }) : t("nobody-scores");
  }
  if (round.ending) return isFinished(game) ? "" : t("the-round-is-over");
  if (entered.length > 0) return t("now-the-second-die");
  if (round.throws.length > 0 && pupilsStanding(game) === 0) return t("throw-for-wise-pig");
  if (round.throws.length > 0) {
    return names.length > 0 ? t("tap-whoever-sits-down") : t("write-down-total");
  }
  const last = events.at(-1);
  if (isThrow(last) && isLosing(game.rules, last.faces)) return t("safe-start-used");
  return hasRealDice
    ? t("throw-real-dice")
    : t("losing-face-explained", { face: losingFaceOf(game.rules) });
}
