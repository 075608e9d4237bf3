// One file that holds every class and every result, to keep or to take to another computer.

import * as v from "valibot";
import { t } from "../i18n/classroom";
import { joinSentences } from "../i18n/format";
import {
  ClassResultSchema,
  ClassSchema,
  SAVED_CLASSES,
  type ClassResult,
  type SavedClass,
  type SavedClasses,
} from "../storage/class-formats";
import { ClassResults, resultFormat } from "../storage/class-results";
import {
  explainRefusal,
  readFileEntries,
  readJsonFile,
  readLists,
  Refusal,
} from "../storage/json-file";
import type { StoredData } from "../storage/stored-data";
import { isFinished } from "./class-game";
import { replay } from "./class-record";
import { findClass, withClass } from "./saved-classes";

const FORMAT = "pig-classes";
const VERSION = 1;

const ListsSchema = v.object({ classes: v.array(v.unknown()), results: v.array(v.unknown()) });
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
  return `${JSON.stringify({ format: FORMAT, version: VERSION, classes, results })}\n`;
}

/** Adds all that is new in the file, or nothing. Returns what to tell the teacher. */
export async function restoreBackup(data: StoredData, file: Blob): Promise<string> {
  try {
    const lists = readLists(ListsSchema, await readJsonFile(file, FORMAT));
    const classes = await readFileEntries(lists.classes, { noun: "class", schema: ClassSchema });
    const results = await readFileEntries(lists.results, {
      noun: "result",
      schema: FinishedResultSchema,
    });
    return addAll(data, { classes, results });
  } catch (error) {
    return t("restore-refused", { cause: explainRefusal(error) });
  }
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
    throw new Refusal(t("storage-unusable"));
  }
  const newClasses = after.classes.length - before.classes.length;
  return joinSentences(
    t("added-classes", { count: newClasses }),
    t("added-results", { count: added.length }),
  );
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
