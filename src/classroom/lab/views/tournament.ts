// The tournament's ranking, and the lines that can't be read.

import {
  byId,
  element,
  nameElement,
  setAttributes,
  setContent,
  type Content,
} from "../../../lib/dom";
import type { TournamentReport } from "../../../strategy/lab/tournament.worker";
import { counted, formatted } from "../findings";
import { championsOf, rankingOf, type Standing } from "../ranking";
import { drawPairs } from "./pairs";
import { table } from "./tables";

export function drawProgress(progress: number | undefined): void {
  byId("tournament-running").hidden = progress === undefined;
  byId<HTMLProgressElement>("tournament-progress").value = progress ?? 0;
  setAttributes(byId("run-tournament"), { "aria-disabled": progress !== undefined });
}

export function drawTournament(report: TournamentReport, showsExact: boolean): void {
  const { entries, faults, cautions = [], results } = report;
  const ranking = rankingOf(report, showsExact ? "exact" : "seen");
  const heading = [
    "#",
    "Entry",
    "Share of wins",
    ...(showsExact ? ["Exactly", "Against perfect"] : []),
  ];
  const rows = ranking.map((standing) => [
    results ? standing.place : "–",
    entryCell(standing),
    barOf(standing, showsExact),
    ...(showsExact
      ? [standing.exact, standing.againstPerfect].map((share) => formatted(share, "share"))
      : []),
  ]);
  setContent(byId("entry-faults"), ...faults.map((fault) => element("p", {}, fault)));
  setContent(byId("entry-cautions"), ...cautions.map((caution) => element("p", {}, caution)));
  setContent(byId("left-out"), faults.length > 0 ? `Left out: ${faults.join(" ")}` : "");
  byId("names-in-link").hidden = entries.every(({ name, strategy }) => name === strategy);
  byId("standings").replaceChildren(entries.length > 0 ? table([heading, ...rows]) : "");
  setContent(byId("champion"), ...championWords(report));
  setContent(byId("lab-answer"), ...(showsExact && results ? answerWords(report) : []));
  void drawPairs(report);
}

function entryCell({ name, strategy }: Standing): HTMLElement {
  const detail = name === strategy ? "" : element("small", {}, strategy);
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
  if (progress !== undefined) return ["Playing…"];
  if (entries.length < 2) return ["A tournament needs two entries or more."];
  if (!results) return [`${entries.length} entries. Who will win?`];
  return [
    `After ${counted(results.gamesAPair)} games a pair, the dice crown `,
    ...namesOf(championsOf(report, "seen")),
    ".",
  ];
}

function answerWords(report: TournamentReport): Content[] {
  const best = championsOf(report, "exact");
  const isRight = championsOf(report, "seen").every(({ index }) =>
    best.some((each) => each.index === index),
  );
  return [
    "The best: ",
    ...namesOf(best),
    isRight ? ". This time the dice agree." : ". The dice were misled by luck.",
  ];
}

function namesOf([first, ...others]: readonly Standing[]): Content[] {
  if (others.length === 1) return [nameElement(first.name), " and ", nameElement(others[0].name)];
  return [nameElement(first.name), others.length > 0 ? ` and ${others.length} others` : ""];
}
