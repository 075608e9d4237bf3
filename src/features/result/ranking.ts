// The evening in the result: who leads it, and everyone's wins.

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
import type { Match } from "../../match/match";
import { nameOf } from "../../match/names";
import { colorOf, kindAt } from "../../match/players";
import { pigPicture } from "../../views/pig";

const STAR = "m12 2 3 7 7 .6-5.5 4.8 1.7 7.6-6.2-4-6.2 4 1.7-7.6L2 9.6 9 9z";
const PANEL = { class: "ranking", role: "group", tabindex: "0", "aria-label": "Wins" };

/** With no won match, it takes the ranking off the board. */
export function createRanking(
  onClear: () => void,
): (won: Match | null, wins: readonly number[]) => void {
  const leader = element("p", { id: "leader" });
  const list = element("ol");
  const clear = button(() => {
    panel.focus();
    onClear();
  }, "Clear wins");
  const panel = element("div", PANEL, leader, list, clear);
  clear.id = "clear-wins";

  return (won, wins) => {
    showIn(byId("result"), panel, won !== null);
    if (!won) return;
    const seats = [...wins.keys()].sort((a, b) => wins[b] - wins[a]);
    leader.replaceChildren(...leaderText(won, wins));
    list.replaceChildren(...seats.map((seat) => rowOf(won, seat, wins[seat])));
    setAttributes(panel, { "data-seats": wins.length });
    clear.hidden = !wins.some(Boolean);
  };
}

/** A star, with a number of wins. */
export function winsBadge(wins: number, attributes: Record<string, string> = {}): HTMLElement {
  const star = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: STAR }));
  const look = { class: "wins", role: "img", title: winsText(wins) };
  return element("b", { ...look, ...attributes }, star, String(wins));
}

function leaderText({ players }: Match, wins: readonly number[]): Content[] {
  const most = Math.max(...wins);
  const leaders = [...wins.keys()].filter((seat) => wins[seat] === most);
  if (most === 0) return ["No wins yet"];
  if (leaders.length === wins.length) return [`Everyone has ${winsText(most)}`];
  const names = leaders.flatMap((seat) => [", ", nameElement(nameOf(players, seat))]);
  return ["Most wins: ", ...names.slice(1)];
}

/** This file does without `Intl`, whose first use would stall the celebration on a slow phone. */
function winsText(wins: number): string {
  return wins === 1 ? "1 win" : `${wins} wins`;
}

function rowOf({ game, players }: Match, seat: number, wins: number): HTMLElement {
  const mood = seat === game.winner ? "glad" : "calm";
  const pig = pigPicture(colorOf(players, seat), kindAt(players[seat].seatChanges), mood);
  const badge = winsBadge(wins, { id: `wins--${seat}` });
  return element(
    "li",
    wins ? {} : { class: "no-wins" },
    pig,
    nameElement(nameOf(players, seat)),
    badge,
  );
}
