// The coach's panel in the tray, and each player's chance on their card.

import { isOver, type Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { byId, element, setAttributes, setContent, showIn } from "../../lib/dom";
import { isEstimated } from "../../strategy/odds";
import { chanceText } from "../../views/chance-words";
import type { Advice } from "./advice";

export interface Coaching {
  readonly game: Game;
  readonly advice: Advice;
  /** Missing until the target is solved. */
  readonly chances?: readonly number[];
  readonly hasMap?: boolean;
  readonly isEarly?: boolean;
}

/** Returns the function that draws the coach or, given null, takes the coach off the board. */
export function createPanel(mapButton: HTMLElement): (coaching: Coaching | null) => void {
  const words = element("p", { id: "advice", class: "advice" });
  const panel = element("div", { class: "coach" }, words, mapButton);
  const drawChances: ((coaching: Coaching | null) => void)[] = [];

  return (coaching) => {
    for (const player of coaching?.game.scores.keys() ?? []) {
      drawChances[player] ??= createChance(player);
    }
    for (const draw of drawChances) draw(coaching);
    showIn(byId("under-tray"), panel, coaching !== null);
    setAttributes(panel, { "data-early": coaching?.isEarly ?? false });
    setAttributes(mapButton, { hidden: !coaching?.hasMap });
    setAttributes(words, { "data-advice": coaching?.advice.choice ?? null });
    setContent(words, element("span", {}, ...(coaching?.advice.words ?? [])));
  };
}

function createChance(player: number): (coaching: Coaching | null) => void {
  const figure = element("b", { id: `chance--${player}` });
  const label = element("span");
  const box = element("p", { class: "chance" }, figure, " ", label);

  return (coaching) => {
    if (!coaching || player >= coaching.game.scores.length) return box.remove();
    const { game, chances } = coaching;
    showIn(byId(`extras--${player}`), box, true);
    setContent(figure, chances ? chanceText(chances[player], game) : "");
    setAttributes(box, { "data-estimate": isEstimated(game) && !isOver(game) });
    setContent(label, isEstimated(game) ? t("chance-estimate") : t("chance-exact"));
  };
}
