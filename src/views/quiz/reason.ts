// One reason why a choice is the best, in plain words that are true of the position.

import type { Choice, Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { rivalsOf } from "../../match/match";
import { EVEN_TOTAL, quizPositionOf } from "../../strategy/quiz-positions";

/** So many points are about one good turn. */
const NEAR = 29;

interface Facts {
  readonly turnTotal: number;
  /** The player's score less the leading rival's, without the turn total. */
  readonly lead: number;
  /** What would still be needed after a hold. */
  readonly need: number;
  readonly rival: { readonly name: string; readonly need: number };
}

export function explainBestChoice(best: Choice, game: Game, names: readonly string[]): string {
  const { own, other, turnTotal } = quizPositionOf(game);
  const [rival] = rivalsOf(game, game.toPlay);
  const facts = {
    turnTotal,
    lead: own - other,
    need: game.target - own - turnTotal,
    rival: { name: names[rival], need: game.target - other },
  };
  return best === "roll" ? reasonToRoll(facts) : reasonToHold(facts);
}

function reasonToRoll({ turnTotal, lead, need, rival }: Facts): string {
  if (turnTotal === 0) return t("why-nothing-to-lose");
  if (rival.need <= Math.min(NEAR, need)) {
    return t("why-rival-is-close", { name: rival.name, need: rival.need });
  }
  if (need <= NEAR) return t("why-win-is-close", { need });
  if (turnTotal < EVEN_TOTAL) return t("why-roll-gains", { turnTotal });
  if (lead + turnTotal < 0) return t("why-behind", { behind: -lead - turnTotal });
  return t("why-save-a-turn", { need });
}

function reasonToHold({ turnTotal, lead, need }: Facts): string {
  if (turnTotal > EVEN_TOTAL) return t("why-roll-loses", { turnTotal });
  if (lead > 0) return t("why-ahead", { lead });
  return t("why-hold-shortens", { need, needAfterOne: need + turnTotal });
}
