// The tournament's entries and runs. A change to the set-up ends a run and clears its results.

import { byId } from "../../lib/dom";
import { timer } from "../../lib/timer";
import type { LastRun } from "../../storage/lab-runs";
import type { LabSetup } from "../../storage/lab-setup";
import type { StoredValue } from "../../storage/stored-value";
import { ENTRY_LIMITS, refusalOf } from "../../strategy/lab/entry-lines";
import type {
  Results,
  TournamentJob,
  TournamentReport,
} from "../../strategy/lab/tournament.worker";
import { reportFailedDownload } from "../../views/late-loading";
import { drawProgress } from "./views/tournament";

type Entered = Pick<LabSetup, "entries" | "gamesAPair">;

/** A line that is half typed is not yet a fault. */
const TYPING_PAUSE_MS = 700;
const NOT_READ: TournamentReport = { entries: [], faults: [] };

export class Tournament {
  report = NOT_READ;
  private stopWork?: () => void;
  private readonly entries = byId<HTMLTextAreaElement>("entries");
  private readonly games = byId<HTMLSelectElement>("games-a-pair");

  constructor(
    private readonly lastRun: StoredValue<LastRun | null>,
    onEntered: (changes: Partial<Entered>) => void,
    private readonly onChange: () => void,
  ) {
    this.entries.addEventListener("input", () => {
      const entries = this.entries.value;
      if (entries.length <= ENTRY_LIMITS.textLength) onEntered({ entries });
      this.work(0, { delayMs: TYPING_PAUSE_MS });
    });
    this.games.addEventListener("change", () => {
      onEntered({ gamesAPair: Number(this.games.value) });
      this.work(0);
    });
    byId("run-tournament").addEventListener("click", () => {
      if (this.report.progress === undefined) this.work(Number(this.games.value));
    });
    byId("stop-tournament").addEventListener("click", () => {
      this.work(0);
      byId("run-tournament").focus();
    });
  }

  /** Shows a set-up in the fields. The results stay if the set-up is unchanged. */
  fill({ entries, gamesAPair }: Entered): void {
    const isSame = this.entries.value === entries && this.games.value === `${gamesAPair}`;
    if (isSame && this.report !== NOT_READ) return;
    this.entries.value = entries;
    this.games.value = `${gamesAPair}`;
    const last = this.lastRun.read();
    const isLastRun = last?.text === entries && last.report.results.gamesAPair === gamesAPair;
    this.work(0, { results: isLastRun ? last.report.results : undefined });
  }

  /** Starts the worker. With no games to play, it only reads the entries. */
  private work(
    gamesAPair: number,
    { delayMs = 0, results }: { delayMs?: number; results?: Results } = {},
  ): void {
    this.stopWork?.();
    const text = this.entries.value;
    const refusal = refusalOf(text);
    if (refusal) return this.show({ entries: [], faults: [refusal] });
    const { entries, faults, cautions } = this.report;
    this.show({ entries, faults, cautions, progress: gamesAPair > 0 ? 0 : undefined });
    const fail = (): void => {
      this.show({ entries, faults });
      void reportFailedDownload();
    };
    const take = (report: TournamentReport): void => {
      this.show({ results, ...report });
      if (report.results) this.keep(text, report.results);
    };
    const start = (): unknown =>
      (this.stopWork = startTournament({ text, gamesAPair }, take, fail));
    this.stopWork = timer(start, delayMs);
  }

  private keep(text: string, results: Results): void {
    this.lastRun.write({ text, report: { results } });
    byId("champion").scrollIntoView({ block: "nearest" });
  }

  private show(report: TournamentReport): void {
    this.report = report;
    drawProgress(report.progress);
    if (!report.progress) this.onChange();
  }
}

/** Returns a function that stops the worker. Nothing is reported after that. */
function startTournament(
  job: TournamentJob,
  onReport: (report: TournamentReport) => void,
  onFailed: () => void,
): () => void {
  const worker = new Worker(new URL("../../strategy/lab/tournament.worker.ts", import.meta.url));
  worker.onmessage = ({ data }: MessageEvent<TournamentReport>) => onReport(data);
  worker.onerror = onFailed;
  worker.postMessage(job);
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
}
