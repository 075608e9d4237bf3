// Fetches analysis/ when something first wants it.

import type { Analysis } from "../analysis";
import { onDemand } from "../platform/on-demand";
import type { Store } from "../storage/store";
import { showNotice } from "../views/notice";

const fetchAnalysis = onDemand(() => import("../analysis"));

export interface AnalysisLoader {
  /** Undefined until it has been fetched. */
  current(): Analysis | undefined;
  load(): Promise<Analysis>;
  /** Acts once it has been fetched, or says that it couldn't be. */
  use(act: (analysis: Analysis) => void): void;
}

export function createAnalysisLoader(store: Store, refreshBoard: () => void): AnalysisLoader {
  let analysis: Analysis | undefined;

  async function load(): Promise<Analysis> {
    const { startAnalysis } = await fetchAnalysis();
    return (analysis ??= startAnalysis(store, refreshBoard));
  }

  function apologise(): void {
    showNotice("That part of Pig couldn't be loaded. Check the connection, and try again.");
  }

  return { current: () => analysis, load, use: (act) => void load().then(act, apologise) };
}
