import { parseJson, readByVersion, type Parsed, type Problem, type Reader } from "../parsing";

/** Text kept under keys. Nothing here throws: what can't be saved lasts until the page closes. */
export interface Store {
  read(key: string): string | null;
  write(key: string, text: string): void;
  /** Saves for good or not at all, and answers which. The caller tells the player. */
  writeIfRoom(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
  /** Moves unreadable text out of the way, and never destroys it. */
  setAside(key: string): void;
  /** Whether anything, or anything under a prefix, would be lost if the page closed now. */
  hasUnsaved(prefix?: string): boolean;
  /** Why something is unsaved, if anything is. */
  failure(): SaveFailure | undefined;
  /** Tries again to save whatever is unsaved. */
  retry(): void;
  /** Calls back whenever a write fails, and after each retry. */
  subscribe(listener: () => void): void;
}

export type SaveFailure = "blocked" | "full";

export interface StorageParts {
  readonly store: Store;
  /** This tab's alone. It outlasts a reload. */
  readonly tabStore: Store;
  readonly newId: () => string;
  readonly now: () => Date;
}

export interface Format<Value> {
  readonly key: string;
  /** The value when nothing usable is stored. */
  readonly empty: Value;
  format(value: Value): string;
  parse(text: string): Parsed<Value>;
}

interface JsonFormat<Value> extends Pick<Format<Value>, "key" | "empty"> {
  /** One for each version, from version 1 on. The last one's version is written. */
  readonly readers: readonly Reader<Value>[];
  /** For a value that is not stored as it is. */
  readonly fieldsOf?: (value: Value) => object | null;
}

/** A value that is stored as a JSON object with a `version`. */
export function jsonFormat<Value>(json: JsonFormat<Value>): Format<Value> {
  const { key, empty, readers, fieldsOf = (value) => value as object } = json;
  return {
    key,
    empty,
    format: (value) => JSON.stringify({ version: readers.length, ...fieldsOf(value) }),
    parse: (text) => readByVersion(parseJson(text), readers),
  };
}

/** One checked value in a store. */
export interface Slot<Value> {
  read(): Value;
  write(value: Value): void;
}

/** Damaged text is moved aside. A newer version's stays, and this page's value is then not stored. */
export function openSlot<Value>(
  store: Store,
  { key, empty, format, parse }: Format<Value>,
  onUnreadable: (problem: Problem) => void,
): Slot<Value> {
  // Text is parsed again only when another tab has changed it.
  let known: { text: string | null; value: Value; isNewer?: boolean } = {
    text: null,
    value: empty,
  };

  function read(): Value {
    const text = store.read(key);
    if (text === known.text) return known.value;
    const { value = empty, problem }: Partial<Parsed<Value>> = text === null ? {} : parse(text);
    known = { text, value, isNewer: problem === "newer" };
    if (problem && !known.isNewer) store.setAside(key);
    if (problem) onUnreadable(problem);
    return value;
  }

  function write(value: Value): void {
    read();
    known = { ...known, value };
    if (known.isNewer) return;
    known.text = format(value);
    store.write(key, known.text);
  }

  return { read, write };
}
