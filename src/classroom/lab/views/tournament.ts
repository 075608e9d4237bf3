// The tournament's ranking, and the lines that can't be read.

import { joinSentences, nameList } from "../../../i18n/format";
import { t } from "../../../i18n/lab";
import {
  byId,
  element,
  nameElement,
  setAttributes,
  setContent,
  type Content,
} from "../../../lib/dom";
import { describeRemark, remarkParts } from "../../../strategy/lab/remarks";
import type { TournamentReport } from "../../../strategy/lab/tournament.worker";
import { formatValue } from "../findings";
import { findChampions, rankEntries, type Standing } from "../ranking";
import { drawPairs } from "./pairs";
import { table } from "./tables";

export function drawProgress(progress: number | undefined): void {
  byId("tournament-running").hidden = progress === undefined;
  byId<HTMLProgressElement>("tournament-progress").value = progress ?? 0;
  setAttributes(byId("run-tournament"), { "aria-disabled": progress !== undefined });
}

export function drawTournament(report: TournamentReport, showsExact: boolean): void {
  const { entries, results } = report;
  drawRemarks(report);
  byId("names-in-link").hidden = entries.every(({ name, strategy }) => name === strategy);
  byId("standings").replaceChildren(entries.length > 0 ? createStandings(report, showsExact) : "");
  setContent(byId("champion"), ...championWords(report));
  setContent(byId("lab-answer"), ...(showsExact && results ? answerWords(report) : []));
  void drawPairs(report);
}

function drawRemarks({ faults, cautions = [] }: TournamentReport): void {
  const faultLines = faults.map((fault) => element("p", {}, ...remarkParts(fault, formulaElement)));
  const cautionLines = cautions.map((caution) => element("p", {}, describeRemark(caution)));
  const lines = joinSentences(...faults.map(describeRemark));
  setContent(byId("entry-faults"), ...faultLines);
  setContent(byId("entry-cautions"), ...cautionLines);
  setContent(byId("left-out"), lines && t("left-out-lines", { lines }));
}

function createStandings(report: TournamentReport, showsExact: boolean): HTMLElement {
  const ifExact = (...cells: string[]): string[] => (showsExact ? cells : []);
  const heading = [
    "#",
    t("entry"),
    t("share-of-wins"),
    ...ifExact(t("exactly"), t("against-perfect")),
  ];
  const rows = rankEntries(report, showsExact ? "exact" : "seen").map((standing) => [
    report.results ? standing.place : "–",
    entryCell(standing),
    createBar(standing, showsExact),
    ...ifExact(formatValue(standing.exact, "share"), formatValue(standing.againstPerfect, "share")),
  ]);
  return table([heading, ...rows]);
}

/** Sets a formula apart, so that a right-to-left sentence never wraps into it. */
function formulaElement(formula: string): HTMLElement {
  return element("code", { class: "formula" }, formula);
}

function entryCell({ name, strategy }: Standing): HTMLElement {
  const detail =
    name === strategy ? "" : element("small", {}, element("span", { dir: "ltr" }, strategy));
  return element("th", { scope: "row" }, nameElement(name), detail);
}

/** The whole width is every game won. */
function createBar({ seen, exact }: Standing, showsExact: boolean): HTMLElement {
  const track = element("span", { class: "share-track", "aria-hidden": "true" });
  track.style.setProperty("--seen", `${100 * (seen || 0)}%`);
  if (showsExact && !Number.isNaN(exact)) track.style.setProperty("--exact", `${100 * exact}%`);
  return element("span", { class: "share" }, track, element("b", {}, formatValue(seen, "share")));
}

function championWords(report: TournamentReport): Content[] {
  const { entries, results, progress } = report;
  if (progress !== undefined) return [t("playing")];
  if (entries.length < 2) return [t("too-few-entries")];
  if (!results) return [t("entries-ready", { count: entries.length })];
  return t.parts("dice-champion", {
    count: results.gamesAPair,
    names: namesOf(findChampions(report, "seen")),
  });
}

function answerWords(report: TournamentReport): Content[] {
  const best = findChampions(report, "exact");
  const isRight = findChampions(report, "seen").every(({ index }) =>
    best.some((each) => each.index === index),
  );
  const names = namesOf(best);
  return isRight ? t.parts("dice-agree", { names }) : t.parts("dice-misled", { names });
}

function namesOf(standings: readonly Standing[]): Content[] {
  if (standings.length <= 2) return nameList(standings.map(({ name }) => name));
  return t.parts("and-others", {
    name: nameElement(standings[0].name),
    count: standings.length - 1,
  });
}
