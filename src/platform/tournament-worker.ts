import type { TournamentJob, TournamentReport } from "../workers/tournament";

/** Gives a function that stops it. Nothing is reported after that. */
export function startTournament(
  job: TournamentJob,
  onReport: (report: TournamentReport) => void,
  onFailed: () => void,
): () => void {
  const worker = new Worker(new URL("../workers/tournament.ts", import.meta.url));
  worker.onmessage = ({ data }: MessageEvent<TournamentReport>) => onReport(data);
  worker.onerror = onFailed;
  worker.postMessage(job);
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
}
