// The evening in the result: who leads it, and everyone's wins.

import { PLAYERS } from "../../game";
import {
  button,
  byId,
  element,
  nameElement,
  setAttributes,
  showIn,
  svg,
  type Content,
} from "../../lib/dom";
import { isSameName } from "../../lib/text";
import type { Match } from "../../match/match";
import { colorOf, kindOf } from "../../match/players";
import { peopleIn, winsOf, type Wins } from "../../match/standings";
import { pigPicture } from "../../views/pig";

const STAR = "m12 2 3 7 7 .6-5.5 4.8 1.7 7.6-6.2-4-6.2 4 1.7-7.6L2 9.6 9 9z";
const PANEL = { class: "ranking", role: "group", tabindex: "0", "aria-label": "Wins" };

/** A line of the ranking. Someone who has stars from earlier games may have no seat in this one. */
interface Row extends Wins {
  readonly seat?: number;
}

/** With no won match, it takes the ranking off the board. */
export function createRanking(
  onClear: () => void,
): (won: Match | null, holders: readonly Wins[]) => void {
  const leader = element("p", { id: "leader" });
  const list = element("ol");
  const clear = button(() => {
    panel.focus();
    onClear();
  }, "Clear wins");
  const panel = element("div", PANEL, leader, list, clear);
  clear.id = "clear-wins";

  return (won, holders) => {
    showIn(byId("result"), panel, won !== null);
    if (!won) return;
    const rows = rowsOf(won, holders);
    leader.replaceChildren(...leaderText(rows));
    list.replaceChildren(...rows.map((row) => rowElement(won, row)));
    setAttributes(panel, { "data-seats": Math.min(rows.length, PLAYERS.most) });
    clear.hidden = holders.length === 0;
  };
}

/** A star, with a number of wins. */
export function winsBadge(wins: number, attributes: Record<string, string> = {}): HTMLElement {
  const star = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: STAR }));
  const look = { class: "wins", role: "img", title: winsText(wins) };
  return element("b", { ...look, ...attributes }, star, String(wins));
}

/** The most wins come first. */
function rowsOf(match: Match, holders: readonly Wins[]): Row[] {
  const people = peopleIn(match);
  const seated = people.map((name, seat) => ({ name, seat, wins: winsOf(holders, name) }));
  const away = holders.filter((holder) => !people.some((name) => isSameName(name, holder.name)));
  return [...seated, ...away].sort((a, b) => b.wins - a.wins);
}

function leaderText(rows: readonly Row[]): Content[] {
  const most = rows[0].wins;
  const leaders = rows.filter(({ wins }) => wins === most);
  if (most === 0) return ["No wins yet"];
  if (leaders.length === rows.length) return [`Everyone has ${winsText(most)}`];
  const names = leaders.flatMap(({ name }) => [", ", nameElement(name)]);
  return ["Most wins: ", ...names.slice(1)];
}

/** This file does without `Intl`, whose first use would stall the celebration on a slow phone. */
function winsText(wins: number): string {
  return wins === 1 ? "1 win" : `${wins} wins`;
}

function rowElement({ game, players }: Match, { name, seat, wins }: Row): HTMLElement {
  if (seat === undefined)
    return element("li", { class: "away" }, nameElement(name), winsBadge(wins));
  const mood = seat === game.winner ? "glad" : "calm";
  const pig = pigPicture(colorOf(players, seat), kindOf(players[seat]), mood);
  const badge = winsBadge(wins, { id: `wins--${seat}` });
  return element("li", wins ? {} : { class: "no-wins" }, pig, nameElement(name), badge);
}
