// After the game: the podium, the ranking, and a picture of each round.

import { t } from "../../i18n/classroom";
import { formatNumber, formatTime, joinFacts, joinSentences } from "../../i18n/format";
import { byId, element, nameElement, setContent } from "../../lib/dom";
import { numberNamesakes } from "../../lib/text";
import { pigPicture } from "../../views/pig";
import { rankPupils, scoreOf, type ClassGame } from "../class-game";
import type { ClassScene } from "../class-pacing";
import { wisePigsMean } from "../wise-pig";
import { roundsPicture } from "./rounds-picture";

const PODIUM_PLACES = [1, 2, 3];
const MOST_ON_A_STEP = 6;

interface Ranked {
  readonly name: string;
  readonly score: number;
  readonly place: number;
}

export function drawResults({ game, record }: ClassScene, finishedAt: string): void {
  const places = rankPupils(game);
  const ranking = numberNamesakes(record.names)
    .map((name, pupil) => ({ name, score: scoreOf(game, pupil), place: places[pupil] }))
    .sort((a, b) => a.place - b.place);
  const hasRoster = ranking.length > 0;
  const winners = ranking.filter(({ place }) => place === 1);

  setContent(byId("results-title"), ...composeTitle(winners, ranking.length));
  setContent(byId("results-class"), joinFacts(record.className, formatTime(finishedAt)));
  byId("podium").replaceChildren(...createSteps(forPodium(ranking)));
  byId("ranking").style.setProperty("--pupils", String(ranking.length));
  byId("ranking").replaceChildren(...ranking.map(createRow));
  byId("rounds-picture").replaceChildren(...roundsPicture(game, hasRoster));
  setContent(byId("wise-pig-result"), game.rules.hasWisePig ? wisePigText(game, ranking) : "");
  for (const id of ["podium", "show-ranking", "class-csv"]) byId(id).hidden = !hasRoster;
  showRanking(false);
}

/** The whole ranking takes the place of the picture of the rounds. */
export function showRanking(isShown: boolean): void {
  byId("ranking").hidden = !isShown;
  byId("talk").hidden = isShown;
  setContent(byId("show-ranking"), isShown ? t("the-rounds") : t("whole-ranking"));
}

/** A projector is public, so the podium has nobody who came last, and nobody on 0. */
function forPodium(ranking: readonly Ranked[]): Ranked[] {
  const lastPlace = ranking.at(-1)?.place;
  return ranking.filter(({ place, score }) => score > 0 && (place === 1 || place !== lastPlace));
}

function composeTitle(winners: readonly Ranked[], pupils: number): (Node | string)[] {
  if (pupils === 0) return [t("add-up-sheets")];
  if (winners.length === 1) return t.parts("name-wins", { name: nameElement(winners[0].name) });
  return [
    winners.length === pupils ? t("everyone-ties") : t("shared-win", { count: winners.length }),
  ];
}

/** A place that a tie has used up has no step. */
function createSteps(ranking: readonly Ranked[]): HTMLElement[] {
  const ties = PODIUM_PLACES.map((place) => ranking.filter((pupil) => pupil.place === place));
  return ties.filter((tied) => tied.length > 0).map(createStep);
}

function createStep(tied: readonly Ranked[]): HTMLElement {
  const [{ place, score }] = tied;
  const named = tied.length > MOST_ON_A_STEP ? tied.slice(0, MOST_ON_A_STEP - 1) : tied;
  const names = element(
    "span",
    {},
    ...named.flatMap(({ name }) => [" · ", nameElement(name)]).slice(1),
  );
  if (named !== tied) names.append(" ", t("and-more", { count: tied.length - named.length }));
  const block = element("p", {}, element("b", {}, `${place}`), " ", t("points", { count: score }));
  const pig = pigPicture(null, "human", "glad");
  return element("div", { class: `step step-${place}` }, pig, names, block);
}

function createRow({ name, score, place }: Ranked): HTMLElement {
  const points = element("b", {}, `${score}`);
  return element("li", {}, element("span", {}, `${place}`), " ", nameElement(name), " ", points);
}

function wisePigText(game: ClassGame, ranking: readonly Ranked[]): string {
  const score = scoreOf(game, game.pupils);
  const ahead = ranking.filter((pupil) => pupil.score > score).length;
  return joinSentences(
    t("wise-pig-score", { score }),
    ranking.length > 0 && t("wise-pig-beaten", { count: ahead, total: ranking.length }),
    t("wise-pig-mean", { mean: formatNumber(wisePigsMean(game.rules), 1) }),
  );
}
