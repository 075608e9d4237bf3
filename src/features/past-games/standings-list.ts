import { TREND_GAMES, trendGames, type Standing, type Trend } from "../../games/standings";
import { byId, element, nameTag } from "../../views/dom";
import { drawPages } from "../../kit/rows";
import { costText } from "../../kit/words";

const DIRECTIONS: Record<Trend["direction"], string> = {
  better: "Choices are improving",
  same: "No clear change in choices",
  worse: "Choices are slipping",
};

/** Where each trend goes, once the solver has had its say. */
const trendLines = new WeakMap<Standing, HTMLElement>();

export function drawStandings(
  standings: readonly Standing[],
  onPage?: (shown: readonly Standing[]) => void,
): void {
  drawPages(standings, {
    list: byId("standings"),
    more: byId("more-standings"),

    rowOf,
    onPage,
  });
}

export function drawTrend(standing: Standing, { direction, earlier, lately }: Trend): void {
  const costs = `they cost ${costText(lately)} a game lately, and ${costText(earlier)} before.`;
  trendLines.get(standing)?.replaceChildren(`${DIRECTIONS[direction]}: ${costs}`);
}

function rowOf(standing: Standing): HTMLElement {
  const { name, appearances, wins, streak, bestTurn } = standing;
  const facts = { Games: appearances.length, Wins: wins, Streak: streak, "Best turn": bestTurn };
  const trendLine = element("small", {}, trendPlaceholder(standing));
  trendLines.set(standing, trendLine);
  return element(
    "li",
    {},
    nameTag(name),
    element("dl", {}, ...Object.entries(facts).map(fact)),
    trendLine,
  );
}

function fact([label, value]: [string, number]): HTMLElement {
  return element(
    "div",
    {},
    element("dt", {}, label),
    element("dd", {}, value.toLocaleString("en")),
  );
}

function trendPlaceholder(standing: Standing): string {
  if (!standing.isPerson) return "The computer";
  if (trendGames(standing).length > 0) return "Weighing up the choices…";
  return `It takes ${TREND_GAMES.least} games to tell whether the choices are improving.`;
}
