import { parse, type Format, type Parsed, type Problem } from "./format";
import type { Store } from "./store";

/** One checked value in a store. */
export interface StoredValue<Value> {
  read(): Value;
  write(value: Value): void;
}

/** Damaged text is quarantined. A newer version's text stays, and this page's value is then not stored. */
export function openStoredValue<Value>(
  store: Store,
  { key, empty, schema, format }: Format<Value>,
  onUnreadable: (problem: Problem) => void,
): StoredValue<Value> {
  // Text is parsed again only when another tab has changed it.
  let known: { text: string | null; value: Value; isNewer?: boolean } = {
    text: null,
    value: empty,
  };

  function read(): Value {
    const text = store.read(key);
    if (text === known.text) return known.value;
    const { value = empty, problem }: Partial<Parsed<Value>> =
      text === null ? {} : parse(schema, text);
    known = { text, value, isNewer: problem === "newer" };
    if (problem && !known.isNewer) store.quarantine(key);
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
