// The result: everyone's final score and, from the evening's second game on, their wins.

import { PLAYERS } from "../../game";
import { t } from "../../i18n/board";
import { byId, element, nameElement, setAttributes, showIn, svg } from "../../lib/dom";
import { isSameName } from "../../lib/text";
import { rivalsOf, winnerOf, type Match } from "../../match/match";
import { colorOf, kindOf } from "../../match/players";
import { listPeople, winsOf, type Wins } from "../../match/standings";
import { shownScores } from "../../views/game-words";
import { pigPicture } from "../../views/pig";

const STAR = "m12 2 3 7 7 .6-5.5 4.8 1.7 7.6-6.2-4-6.2 4 1.7-7.6L2 9.6 9 9z";

/** Returns the function that draws the final scores, with stars if `holders` is given. */
export function createRanking(): (won: Match | null, holders: readonly Wins[] | null) => void {
  const panel = element("div", {
    class: "ranking",
    role: "group",
    tabindex: "0",
    "aria-label": t("final-score"),
  });

  return (won, holders) => {
    showIn(byId("result"), panel, won !== null);
    if (!won) return panel.replaceChildren();
    const winner = winnerOf(won.game);
    const seats = [winner, ...rivalsOf(won.game, winner)];
    const rows = [
      ...seats.map((seat) => seatRow(won, seat, holders)),
      ...leaverRows(won, holders ?? []),
    ];
    panel.replaceChildren(element("ol", {}, ...rows));
    setAttributes(panel, { "data-size": chooseSize(rows.length) });
  };
}

/** A star, with a number of wins. */
export function winsBadge(wins: number, attributes: Record<string, string> = {}): HTMLElement {
  const star = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: STAR }));
  const title = t("win-count", { count: wins });
  const look = { class: wins > 0 ? "wins" : "wins no-wins", role: "img", title };
  return element("b", { ...look, ...attributes }, star, String(wins));
}

function chooseSize(rows: number): string {
  if (rows > PLAYERS.most) return "overfull";
  return rows > 3 ? "crowded" : String(rows);
}

function seatRow(match: Match, seat: number, holders: readonly Wins[] | null): HTMLElement {
  const { game, players } = match;
  const name = listPeople(match)[seat];
  const mood = seat === game.winner ? "glad" : "calm";
  return element(
    "li",
    {},
    pigPicture(colorOf(players, seat), kindOf(players[seat]), mood),
    nameElement(name),
    element("b", { class: "final-score" }, String(shownScores(game)[seat])),
    holders ? winsBadge(winsOf(holders, name), { id: `wins--${seat}` }) : "",
  );
}

/** The rows for people who have stars from earlier games, but no seat in this game. */
function leaverRows(match: Match, holders: readonly Wins[]): HTMLElement[] {
  const people = listPeople(match);
  return holders
    .filter((holder) => !people.some((name) => isSameName(name, holder.name)))
    .map(({ name, wins }) => element("li", { class: "away" }, nameElement(name), winsBadge(wins)));
}
