// The finished class games. Each has a key of its own, so two tabs never rewrite each other's.

import * as v from "valibot";
import { ClassResultSchema, type ClassResult } from "./class-formats";
import { TimeSchema } from "./finished-games";
import { IdSchema, jsonFormat, type Format } from "./format";
import type { StoredData } from "./stored-data";

const PREFIX = "class-result:";

/** The fields that the list of results shows. Checking every event would slow down a long list. */
const SummarySchema = v.object({
  id: IdSchema,
  className: v.string(),
  finishedAt: TimeSchema,
  names: v.array(v.string()),
});

export type ResultSummary = v.InferOutput<typeof SummarySchema>;

/** The formats' keys are only prefixes here: each result adds its id. */
const SUMMARY = jsonFormat<ResultSummary | null>({
  key: PREFIX,
  empty: null,
  schema: SummarySchema,
});
const RESULT = jsonFormat<ClassResult | null>({
  key: PREFIX,
  empty: null,
  schema: ClassResultSchema,
});

export class ClassResults {
  constructor(private readonly data: StoredData) {}

  /** Newest first. */
  list(): ResultSummary[] {
    const { store, storedValue } = this.data;
    const summaries = store
      .keys(PREFIX)
      .flatMap((key) => storedValue({ ...SUMMARY, key }).read() ?? []);
    return summaries.sort((a, b) => (a.finishedAt < b.finishedAt ? 1 : -1));
  }

  read(id: string): ClassResult | null {
    return this.data.storedValue(resultFormat(id)).read();
  }

  /** Saves a result. A game that is finished again after Undo replaces its earlier result. */
  keep(result: ClassResult): void {
    this.data.storedValue(resultFormat(result.id)).write(result);
  }

  remove(id: string): void {
    this.data.store.remove(PREFIX + id);
  }
}

export function resultFormat(id: string): Format<ClassResult | null> {
  return { ...RESULT, key: PREFIX + id };
}

export function isClassResultKey(key: string): boolean {
  return key.startsWith(PREFIX);
}
