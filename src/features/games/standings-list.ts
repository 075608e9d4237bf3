import { t } from "../../i18n/dialogs";
import { formatNumber } from "../../i18n/format";
import { button, byId, element, nameElement, setContent } from "../../lib/dom";
import { isPersonsSeat, type Renaming, type Standing } from "../../match/standings";
import { connectNameField, nameInput } from "../../views/name-field";
import { drawPages } from "../../views/rows";
import { accuracyChart } from "./progress-chart";
import { comparableGames, countWinsInARow } from "./standings";

export interface ListedStanding extends Standing {
  readonly bestTurn: number;
}

export interface StandingHandlers {
  readonly onRename: (renaming: Renaming) => void;
}

interface StandingsPlan extends StandingHandlers {
  readonly standings: readonly ListedStanding[];
  /** How many games had a seat that changed hands. */
  readonly uncounted: number;
  readonly onPage: (shown: readonly Standing[]) => void;
}

/** Where each person's chart goes, once the solver is ready. */
const chartPlaces = new WeakMap<Standing, HTMLElement>();

/** Draws the standings or, given null, says that they are still being added up. */
export function drawStandings(plan: StandingsPlan | null): void {
  drawPages(plan?.standings ?? [], {
    list: byId("standings"),
    more: byId("more-standings"),
    rowOf: (standing) => createRow(standing, plan as StandingsPlan),
    onPage: plan?.onPage,
  });
  setContent(byId("standings-note"), plan ? uncountedText(plan.uncounted) : t("adding-up"));
}

/** Draws a person's chart of accuracy. Give the oldest game first. */
export function drawProgress(standing: Standing, accuracies: readonly number[]): void {
  chartPlaces.get(standing)?.replaceChildren(...accuracyChart(accuracies));
}

function uncountedText(games: number): string {
  if (games === 0) return "";
  return t("seats-changed-hands", { count: games });
}

function createRow(standing: ListedStanding, { onRename }: StandingHandlers): HTMLElement {
  const { name, seats, wins, bestTurn } = standing;
  const facts = {
    [t("games-played")]: seats.length,
    [t("wins")]: wins,
    [t("winning-streak")]: countWinsInARow(standing),
    [t("best-turn")]: bestTurn,
  };
  const row = element(
    "li",
    {},
    nameElement(name),
    element("dl", {}, ...Object.entries(facts).map(fact)),
  );
  if (!seats.some(isPersonsSeat)) return row;

  if (comparableGames(standing).length > 0) {
    const waiting = element("small", {}, t("weighing-up-the-choices"));
    chartPlaces.set(standing, row.appendChild(element("div", { class: "chart-place" }, waiting)));
  }

  row.append(element("div", { class: "button-row" }, renameButton(name, onRename)));
  return row;
}

/** Creates a Rename button, which turns into a name field when it is pressed. */
function renameButton(from: string, onRename: (renaming: Renaming) => void): HTMLElement {
  const rename = button(() => {
    const field = nameInput({ "aria-label": t("new-name-field", { from }), enterkeyhint: "done" });
    connectNameField(field, (to) => {
      if (to && to !== from) onRename({ from, to });
    })(from);
    field.addEventListener("blur", () => field.replaceWith(rename));
    rename.replaceWith(field);
    field.focus();
  }, t("rename"));
  rename.setAttribute("aria-label", t("rename-person", { from }));
  return rename;
}

function fact([label, value]: [string, number]): HTMLElement {
  return element("div", {}, element("dt", {}, label), element("dd", {}, formatNumber(value)));
}
