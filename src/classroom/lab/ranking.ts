// A tournament's results, entry by entry.

import { t } from "../../i18n/lab";
import { sumOf } from "../../lib/numbers";
import { describeRemark } from "../../strategy/lab/remarks";
import type { Shares } from "../../strategy/lab/tournament";
import type { TournamentReport } from "../../strategy/lab/tournament.worker";
import type { Rows } from "../csv";
import { plainNumber, type Pair } from "./findings";

/** Shares that differ by less are a tie. */
const ROUNDING = 1e-9;

/** An entry's share of wins in all its games, which is NaN before a run. */
export interface Standing extends Pair {
  /** In the order typed, from 0. */
  readonly index: number;
  readonly name: string;
  readonly strategy: string;
  readonly againstPerfect: number;
  readonly place: number;
}

/** The best first. Ties share a place. */
export function rankEntries({ entries, results }: TournamentReport, by: keyof Pair): Standing[] {
  const standings = entries.map((entry, index) => ({
    ...entry,
    index,
    seen: shareOfWins(results?.seen, index),
    exact: shareOfWins(results?.exact, index),
    againstPerfect: results?.againstPerfect[index] ?? NaN,
  }));
  const placeOf = (share: number): number =>
    1 + standings.filter((other) => other[by] > share + ROUNDING).length;
  return standings
    .map((standing) => ({ ...standing, place: placeOf(standing[by]) }))
    .sort((a, b) => a.place - b.place);
}

export function findChampions(report: TournamentReport, by: keyof Pair): Standing[] {
  return rankEntries(report, by).filter(({ place }) => place === 1);
}

/** The tournament as a spreadsheet: a row for each entry, and then the lines that were left out. */
export function tournamentRows(report: TournamentReport, showsExact: boolean): Rows {
  const kinds = showsExact ? (["seen", "exact"] as const) : (["seen"] as const);
  const { entries, results } = report;
  const heading = [
    ...[t("place"), t("name"), t("strategy"), t("games-a-pair")],
    ...kinds.map((kind) => t(`column-${kind}`, { what: t("share-of-wins") })),
    ...(showsExact ? [t("chance-against-perfect-play")] : []),
    ...kinds.flatMap((kind) =>
      entries.map(({ name }) => t(`column-${kind}`, { what: t("against-entry", { name }) })),
    ),
  ];
  const rowOf = (standing: Standing): Rows[number] => [
    ...[results ? standing.place : "", standing.name, standing.strategy, results?.gamesAPair ?? 0],
    ...kinds.map((kind) => plainNumber(standing[kind])),
    ...(showsExact ? [plainNumber(standing.againstPerfect)] : []),
    ...kinds.flatMap(
      (kind) =>
        results?.[kind][standing.index].map((share, other) =>
          other === standing.index ? "" : plainNumber(share),
        ) ?? [],
    ),
  ];
  const leftOut = report.faults.map((fault) => [t("left-out"), describeRemark(fault)]);
  return [heading, ...rankEntries(report, showsExact ? "exact" : "seen").map(rowOf), ...leftOut];
}

function shareOfWins(shares: Shares | undefined, entry: number): number {
  const againstOthers = shares?.[entry].filter((_, other) => other !== entry) ?? [];
  return sumOf(againstOthers) / againstOthers.length;
}
