// What Practise remembers.

import * as v from "valibot";
import { isReachable } from "../strategy/quiz-positions";
import { CountSchema, jsonFormat } from "./format";

const PositionSchema = v.pipe(
  v.strictTuple([CountSchema, CountSchema, CountSchema]),
  v.transform(([own, other, turnTotal]) => ({ own, other, turnTotal })),
  v.check(isReachable),
);

const ProgressSchema = v.object({
  rulesLearnt: CountSchema,
  /** The positions that were last answered wrongly, oldest first. */
  missed: v.array(PositionSchema),
});

export type SavedProgress = v.InferOutput<typeof ProgressSchema>;

export const PROGRESS = jsonFormat<SavedProgress>({
  key: "practice",
  empty: { rulesLearnt: 0, missed: [] },
  schema: ProgressSchema,
  toFields: ({ rulesLearnt, missed }) => ({
    rulesLearnt,
    missed: missed.map(({ own, other, turnTotal }) => [own, other, turnTotal]),
  }),
});

/** Each mistake asked again, as `<occasion>:<index>`, and whether it was put right. */
export type Answers = readonly (readonly [key: string, wasRight: boolean])[];

export const ANSWERS = jsonFormat<Answers>({
  key: "second-tries",
  empty: [],
  schema: v.pipe(
    v.object({ answers: v.array(v.tuple([v.string(), v.boolean()])) }),
    v.transform(({ answers }) => answers),
  ),
  toFields: (answers) => ({ answers }),
});
