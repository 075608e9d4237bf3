// What the set-up remembers: the classes that have a name, and whatever was last typed and chosen.

import { DAMAGED, isFields, parseJson, readVersioned } from "../parsing";
import { plainName } from "../plain-name";
import type { Format } from "../storage/store";
import { isRules } from "./class-record";
import { USUAL_RULES, type ClassRules } from "./class-rules";

const VERSION = 1;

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

export const SAVED_CLASSES: Format<SavedClasses> = {
  key: "classes",
  empty: { classes: [], draft: NO_CLASS, rules: USUAL_RULES },
  format: (saved) => JSON.stringify({ version: VERSION, ...saved }),
  parse: (text) =>
    readVersioned<SavedClasses>(parseJson(text), VERSION, ({ classes, draft, rules }) =>
      Array.isArray(classes) && classes.every(isClass) && isClass(draft) && isRules(rules)
        ? { value: { classes, draft, rules } }
        : DAMAGED,
    ),
};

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

function isClass(data: unknown): data is SavedClass {
  return isFields(data) && typeof data.name === "string" && typeof data.roster === "string";
}
