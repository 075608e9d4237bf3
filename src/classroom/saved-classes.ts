// Finds, adds and removes a class that is saved under a name.

import { isSameName } from "../lib/text";
import type { SavedClass, SavedClasses } from "../storage/class-formats";

export function findClass({ classes }: SavedClasses, name: string): SavedClass | undefined {
  return classes.find((each) => isSameName(each.name, name));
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
