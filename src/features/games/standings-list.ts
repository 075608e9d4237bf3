import { button, byId, element, nameElement, setContent } from "../../lib/dom";
import { countOf } from "../../lib/text";
import { drawPages } from "../../views/rows";
import { progressChart } from "./progress-chart";
import { comparableGames, type Appearance, type Standing } from "./standings";

interface StandingsPlan {
  readonly standings: readonly Standing[];
  /** How many games had a seat that changed hands. */
  readonly uncounted: number;
  readonly onPage: (shown: readonly Standing[]) => void;
  readonly onTryAgain: (seats: readonly Appearance[]) => void;
}

/** Where each chart goes, once the solver has had its say. */
const chartPlaces = new WeakMap<Standing, HTMLElement>();

/** Null means that they are still being added up. */
export function drawStandings(plan: StandingsPlan | null): void {
  drawPages(plan?.standings ?? [], {
    list: byId("standings"),
    more: byId("more-standings"),
    rowOf: (standing) => rowOf(standing, () => plan?.onTryAgain(standing.appearances)),
    onPage: plan?.onPage,
  });
  setContent(byId("standings-note"), plan ? uncountedText(plan.uncounted) : "Adding up…");
}

/** Takes the accuracies oldest first. */
export function drawProgress(standing: Standing, accuracies: readonly number[]): void {
  chartPlaces.get(standing)?.replaceChildren(...progressChart(accuracies));
}

function uncountedText(games: number): string {
  if (games === 0) return "";
  return `In ${countOf(games, "game")} a seat changed hands between a person and the computer, so that seat counts for nobody.`;
}

function rowOf(standing: Standing, onTryAgain: () => void): HTMLElement {
  const { name, isPerson, appearances, wins, streak, bestTurn } = standing;
  const facts = { Games: appearances.length, Wins: wins, Streak: streak, "Best turn": bestTurn };
  const row = element(
    "li",
    {},
    nameElement(name),
    element("dl", {}, ...Object.entries(facts).map(fact)),
  );
  if (!isPerson) return row;

  if (comparableGames(standing).length > 0) {
    const waiting = element("small", {}, "Weighing up the choices…");
    chartPlaces.set(standing, row.appendChild(element("div", { class: "chart-place" }, waiting)));
  }
  row.append(button(onTryAgain, "Try mistakes again"));
  return row;
}

function fact([label, value]: [string, number]): HTMLElement {
  return element(
    "div",
    {},
    element("dt", {}, label),
    element("dd", {}, value.toLocaleString("en")),
  );
}
