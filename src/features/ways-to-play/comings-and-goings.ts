// Lists who has left or joined since the game began, and when that takes effect.

import { isOver, PLAYERS } from "../../game";
import { t } from "../../i18n/dialogs";
import { nameList } from "../../i18n/format";
import { buttonWith, byId, element, nameElement, type Content } from "../../lib/dom";
import type { Match } from "../../match/match";
import { computerName, displayNames } from "../../match/names";
import { kindOf } from "../../match/players";
import { listLeavers, listStayers, nextSeats, seatsOf, toPlayers } from "../../match/seating";

export function drawComingsAndGoings(match: Match, onTakeBack: (player: number) => void): void {
  const isFull = nextSeats(match).length === PLAYERS.most;
  const leavers = listLeavers(match).map((player) => {
    const attributes = { id: `take-back--${player}`, class: "btn btn-text", disabled: isFull };
    const takeBack = buttonWith(attributes, () => onTakeBack(player), t("take-back"));
    return element("li", {}, element("span", {}, ...leavingText(match, player)), takeBack);
  });
  byId("comings-and-goings").replaceChildren(...leavers, ...joiningLines(match));
}

function leavingText(match: Match, player: number): Content[] {
  const name = nameElement(displayNames(toPlayers(seatsOf(match)))[player]);
  const leaver = match.players[player];
  const kind = kindOf(leaver);
  const hasStandIn = kind !== "human" && kind !== leaver.leftAs && !isOver(match.game);
  return hasStandIn
    ? t.parts("computer-finishes-for-name", { computer: computerName(kind), name })
    : t.parts("leaver", { name });
}

function joiningLines(match: Match): HTMLElement[] {
  const names = displayNames(toPlayers(nextSeats(match))).slice(listStayers(match).length);
  if (names.length === 0 || isOver(match.game)) return [];
  const words = t.parts("latecomers", { names: nameList(names), count: names.length });
  return [element("li", {}, element("span", {}, ...words))];
}
