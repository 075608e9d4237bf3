// The evening's wins, by person.

import * as v from "valibot";
import { CountSchema, jsonFormat } from "./format";

const WinCountSchema = v.object({
  /** A computer that stands in for a person who left has no id. */
  id: v.optional(CountSchema),
  /** The name that the person last played under. */
  name: v.string(),
  wins: CountSchema,
  /** The name that they have been given since, if they have. */
  typedName: v.optional(v.string()),
  /** The highest id that sat with them. A person with a higher id came later, and may be them. */
  newestId: v.pipe(v.number(), v.integer()),
});

const EveningSchema = v.object({
  lastWinAt: v.number(),
  /** The game counted last, so that none counts twice. */
  lastId: v.string(),
  counts: v.array(WinCountSchema),
});

export type WinCount = v.InferOutput<typeof WinCountSchema>;
export type Evening = v.InferOutput<typeof EveningSchema>;

export const EVENING = jsonFormat<Evening>({
  key: "evening",
  empty: { lastWinAt: 0, lastId: "", counts: [] },
  schema: EveningSchema,
});
