// What the set-up remembers: the classes that have a name, and whatever was last typed and chosen.

import { DAMAGED, isFields, type Fields, type Parsed } from "../parsing";
import { plainName } from "../plain-name";
import { jsonFormat } from "../storage/store";
import { isRules } from "./class-record";
import { USUAL_RULES, type ClassRules } from "./class-rules";

export interface SavedClass {
  readonly name: string;
  /** As it was typed. */
  readonly roster: string;
}

export interface SavedClasses {
  readonly classes: readonly SavedClass[];
  readonly draft: SavedClass;
  readonly rules: ClassRules;
}

export const NO_CLASS: SavedClass = { name: "", roster: "" };

export const SAVED_CLASSES = jsonFormat<SavedClasses>({
  key: "classes",
  empty: { classes: [], draft: NO_CLASS, rules: USUAL_RULES },
  readers: [readClasses],
});

export function findClass({ classes }: SavedClasses, name: string): SavedClass | undefined {
  return classes.find((each) => plainName(each.name) === plainName(name));
}

export function withClass(saved: SavedClasses, added: SavedClass): SavedClasses {
  const classes = [...withoutClass(saved, added.name).classes, added];
  return {
    ...saved,
    classes: classes.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
  };
}

export function withoutClass(saved: SavedClasses, name: string): SavedClasses {
  return { ...saved, classes: saved.classes.filter((each) => each !== findClass(saved, name)) };
}

function readClasses({ classes, draft, rules }: Fields): Parsed<SavedClasses> {
  return Array.isArray(classes) && classes.every(isClass) && isClass(draft) && isRules(rules)
    ? { value: { classes, draft, rules } }
    : DAMAGED;
}

function isClass(data: unknown): data is SavedClass {
  return isFields(data) && typeof data.name === "string" && typeof data.roster === "string";
}
