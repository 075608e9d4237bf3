// What the dice have done in the lab, so that a reload loses none of it.

import * as v from "valibot";
import { CountSchema, jsonFormat } from "./format";

const SharesSchema = v.array(v.array(v.number()));

/** For each set-up that has been run: how often each score, or each length of run, came up. */
export const LAB_TALLIES = jsonFormat<{ tallies: Record<string, readonly number[]> }>({
  key: "lab-runs",
  empty: { tallies: {} },
  schema: v.object({ tallies: v.record(v.string(), v.array(CountSchema)) }),
});

/** The last tournament that was run, with the `text` of its entries. */
const LastRunSchema = v.object({
  text: v.string(),
  report: v.object({
    results: v.object({
      gamesAPair: CountSchema,
      seen: SharesSchema,
      exact: SharesSchema,
      againstPerfect: v.pipe(v.array(v.number()), v.readonly()),
    }),
  }),
});

export type LastRun = v.InferOutput<typeof LastRunSchema>;

export const LAB_TOURNAMENT = jsonFormat<LastRun | null>({
  key: "lab-tournament",
  empty: null,
  schema: LastRunSchema,
});
