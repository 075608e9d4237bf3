// Reads a tournament's entries and runs it, off the main thread.

import { createQuickDie } from "../../lib/random";
import { numberNamesakes } from "../../lib/text";
import { readEntryLines, type Entry } from "./entries";
import type { Remark } from "./remarks";
import { chanceAgainstPerfect, exactTournament, playTournament, type Shares } from "./tournament";

export interface TournamentJob {
  readonly text: string;
  /** With none, the entries are only read. */
  readonly gamesAPair: number;
}

export interface Results {
  readonly gamesAPair: number;
  readonly seen: Shares;
  readonly exact: Shares;
  readonly againstPerfect: readonly number[];
}

export interface TournamentReport {
  readonly entries: readonly Omit<Entry, "rule">[];
  readonly faults: readonly Remark[];
  readonly cautions?: readonly Remark[];
  /** From 0 to 1, for as long as there is more to come. */
  readonly progress?: number;
  readonly results?: Results;
}

addEventListener("message", ({ data: { text, gamesAPair } }: MessageEvent<TournamentJob>) => {
  const { entries, faults, cautions } = readEntryLines(text);
  const labels = numberNamesakes(entries.map(({ name }) => name));
  const names = entries.map(({ strategy }, entry) => ({ name: labels[entry], strategy }));
  const report = (news: Partial<TournamentReport>): void =>
    postMessage({ entries: names, faults, cautions, ...news });
  if (gamesAPair === 0 || entries.length < 2) return report({});

  report({ progress: 0 });
  const seen = playTournament(entries, gamesAPair, createQuickDie(), (done) =>
    report({ progress: done / 2 }),
  );
  const exact = exactTournament(entries, (done) => report({ progress: (1 + done) / 2 }));
  report({
    results: { gamesAPair, seen, exact, againstPerfect: entries.map(chanceAgainstPerfect) },
  });
});
