// The number beside the die: the turn total or, just after a hold or a 1, what became of it.

import { t } from "../i18n/board";
import { byId, element, setAttributes, setContent } from "../lib/dom";
import type { Outcome } from "../match/replay";
import type { View } from "./scene";

const JUMP = [{ transform: "scale(1.35)" }, { transform: "none" }];

export function createTurnTotal(): View {
  const [figure, total, lastTurn] = ["stake", "turn-total", "last-turn"].map((id) => byId(id));

  return ({ game, endedTurn, cue, hasMotion }) => {
    const points = endedTurn?.points ?? game.turnTotal;
    const fate = describeFate(endedTurn?.outcome);
    if (hasMotion && cue === "rolled") total.animate(JUMP, { duration: 250, easing: "ease-out" });

    setAttributes(figure, { "data-long": points >= 100 });
    setContent(total, String(game.turnTotal));
    setContent(
      lastTurn,
      ...(endedTurn ? [element("b", {}, String(points)), element("span", {}, fate)] : []),
    );
  };
}

function describeFate(outcome?: Outcome): string {
  if (outcome === "wiped") return t("fate-wiped");
  return outcome === "bust" ? t("fate-lost") : t("fate-kept");
}
