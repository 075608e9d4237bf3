import type { Parsed, Problem } from "../parsing";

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
  /** Calls back whenever a write fails. */
  subscribe(listener: (cause: "blocked" | "full") => void): void;
}

export interface Format<Value> {
  readonly key: string;
  /** The value when nothing usable is stored. */
  readonly empty: Value;
  format(value: Value): string;
  parse(text: string): Parsed<Value>;
}

/** One checked value in a store. */
export interface Slot<Value> {
  read(): Value;
  write(value: Value): void;
}

export function openSlot<Value>(
  store: Store,
  { key, empty, format, parse }: Format<Value>,
  onUnreadable: (problem: Problem) => void,
): Slot<Value> {
  // Text is parsed again only when another tab has changed it.
  let known: { text: string | null; value: Value } = { text: null, value: empty };

  function check(text: string): Value {
    const parsed = parse(text);
    if (!parsed.problem) return parsed.value;
    store.setAside(key);
    onUnreadable(parsed.problem);
    return empty;
  }

  return {
    read() {
      const text = store.read(key);
      if (text !== known.text) known = { text, value: text === null ? empty : check(text) };
      return known.value;
    },
    write(value) {
      const text = format(value);
      known = { text, value };
      store.write(key, text);
    },
  };
}
