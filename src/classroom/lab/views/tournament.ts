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
import { formatted } from "../findings";
import { championsOf, rankingOf, type Standing } from "../ranking";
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
  const rows = rankingOf(report, showsExact ? "exact" : "seen").map((standing) => [
    report.results ? standing.place : "–",
    entryCell(standing),
    barOf(standing, showsExact),
    ...ifExact(formatted(standing.exact, "share"), formatted(standing.againstPerfect, "share")),
  ]);
  return table([heading, ...rows]);
}

/** A block of its own, so that it is never wrapped into the words of a language that runs the other way. */
function formulaElement(formula: string): HTMLElement {
  return element("code", { class: "formula" }, formula);
}

function entryCell({ name, strategy }: Standing): HTMLElement {
  const detail =
    name === strategy ? "" : element("small", {}, element("span", { dir: "ltr" }, strategy));
  return element("th", { scope: "row" }, nameElement(name), detail);
}

/** The whole width is every game won. */
function barOf({ seen, exact }: Standing, showsExact: boolean): HTMLElement {
  const track = element("span", { class: "share-track", "aria-hidden": "true" });
  track.style.setProperty("--seen", `${100 * (seen || 0)}%`);
  if (showsExact && !Number.isNaN(exact)) track.style.setProperty("--exact", `${100 * exact}%`);
  return element("span", { class: "share" }, track, element("b", {}, formatted(seen, "share")));
}

function championWords(report: TournamentReport): Content[] {
  const { entries, results, progress } = report;
  if (progress !== undefined) return [t("playing")];
  if (entries.length < 2) return [t("too-few-entries")];
  if (!results) return [t("entries-ready", { count: entries.length })];
  return t.parts("dice-champion", {
    count: results.gamesAPair,
    names: namesOf(championsOf(report, "seen")),
  });
}

function answerWords(report: TournamentReport): Content[] {
  const best = championsOf(report, "exact");
  const isRight = championsOf(report, "seen").every(({ index }) =>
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
