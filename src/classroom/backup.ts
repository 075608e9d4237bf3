// One file that holds every class and every result, to keep or to take to another computer.

import * as v from "valibot";
import { countOf } from "../lib/text";
import {
  ClassResultSchema,
  ClassSchema,
  SAVED_CLASSES,
  type ClassResult,
  type SavedClass,
  type SavedClasses,
} from "../storage/class-formats";
import { ClassResults, resultFormat } from "../storage/class-results";
import { parse, versioned, type Schema } from "../storage/format";
import { readJsonFile, Refusal, whyRefused } from "../storage/json-file";
import type { StoredData } from "../storage/stored-data";
import { isFinished } from "./class-game";
import { replay } from "./class-record";
import { findClass, withClass } from "./saved-classes";

const KIND = { format: "pig-classes", description: "a backup of Pig classes" };
const VERSION = 1;

/** Each entry is checked by itself, so that a message can name it. */
const ListsSchema = versioned(
  v.object({ classes: v.array(v.unknown()), results: v.array(v.unknown()) }),
);
const FinishedResultSchema = v.pipe(
  ClassResultSchema,
  v.forward(
    v.check((result) => isFinished(replay(result))),
    ["events"],
  ),
);

export function formatBackup(data: StoredData): string {
  const stored = new ClassResults(data);
  const results = stored.list().flatMap(({ id }) => stored.read(id) ?? []);
  const { classes } = data.storedValue(SAVED_CLASSES).read();
  return `${JSON.stringify({ format: KIND.format, version: VERSION, classes, results })}\n`;
}

/** Adds all that is new in the file, or nothing. Returns what to tell the teacher. */
export async function restoreBackup(data: StoredData, file: Blob): Promise<string> {
  try {
    const { value: lists, problem } = parse(ListsSchema, await readJsonFile(file, KIND));
    if (problem)
      throw new Refusal(
        `The file is ${problem === "newer" ? "from a newer version of Pig" : "damaged"}.`,
      );
    const classes = readEntries(lists.classes, ClassSchema, "Class");
    const results = readEntries(lists.results, FinishedResultSchema, "Result");
    return addAll(data, { classes, results });
  } catch (error) {
    return `${whyRefused(error)} Nothing was changed.`;
  }
}

function readEntries<Value>(entries: unknown[], schema: Schema<Value>, noun: string): Value[] {
  return entries.map((entry, index) => {
    const { value, problem, field } = parse(schema, entry);
    if (problem)
      throw new Refusal(
        `${noun} ${index + 1} in the file is damaged${field ? `, in its “${field}”` : ""}.`,
      );
    return value;
  });
}

function addAll(
  data: StoredData,
  { classes, results }: { classes: SavedClass[]; results: ClassResult[] },
): string {
  const { store } = data;
  const before = data.storedValue(SAVED_CLASSES).read();
  const after = classes.reduce(withRestoredClass, before);
  const added = results.filter(({ id }) => store.read(resultFormat(id).key) === null);
  const fits =
    added.every((result) =>
      store.writeIfRoom(resultFormat(result.id).key, resultFormat(result.id).format(result)),
    ) &&
    (after === before || store.writeIfRoom(SAVED_CLASSES.key, SAVED_CLASSES.format(after)));
  if (!fits) {
    for (const { id } of added) store.remove(resultFormat(id).key);
    throw new Refusal("This browser's storage is full or blocked.");
  }
  const newClasses = after.classes.length - before.classes.length;
  return `Added ${newClasses} ${newClasses === 1 ? "class" : "classes"} and ${countOf(added.length, "result")}.`;
}

/** Where this computer has another list under the name, both are kept. */
function withRestoredClass(saved: SavedClasses, { name, roster }: SavedClass): SavedClasses {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} (${copy})`;
    const existing = findClass(saved, candidate);
    if (!existing) return withClass(saved, { name: candidate, roster });
    if (existing.roster === roster) return saved;
  }
}
