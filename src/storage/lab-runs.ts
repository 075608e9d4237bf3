// What the dice have done in the lab, so that a reload loses none of it.

import * as v from "valibot";
import type { TournamentReport } from "../strategy/lab/tournament.worker";
import { CountSchema, jsonFormat } from "./format";

const SharesSchema = v.array(v.array(v.number()));
const SentencesSchema = v.pipe(v.array(v.string()), v.readonly());

/** By the key of each set-up that has been run: how often each score, or each length of run, came up. */
export const LAB_TALLIES = jsonFormat<{ tallies: Record<string, readonly number[]> }>({
  key: "lab-runs",
  empty: { tallies: {} },
  schema: v.object({ tallies: v.record(v.string(), v.array(CountSchema)) }),
});

/** The last tournament that was run, with the `text` of its entries. */
export const LAB_TOURNAMENT = jsonFormat<{ text: string; report: TournamentReport } | null>({
  key: "lab-tournament",
  empty: null,
  schema: v.object({
    text: v.string(),
    report: v.object({
      entries: v.array(v.object({ name: v.string(), strategy: v.string() })),
      faults: SentencesSchema,
      cautions: SentencesSchema,
      results: v.object({
        gamesAPair: CountSchema,
        seen: SharesSchema,
        exact: SharesSchema,
        againstPerfect: v.array(v.number()),
      }),
    }),
  }),
});
