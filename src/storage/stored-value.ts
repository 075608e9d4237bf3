// One value under one key, checked against its format's schema whenever it is read.

import { parse, type Format, type Problem } from "./format";
import type { Store } from "./store";

export class StoredValue<Value> {
  /** The text that `value` was parsed from. It is parsed again only when another tab changes it. */
  private text: string | null = null;
  private value: Value;
  private isFromNewerVersion = false;

  constructor(
    private readonly store: Store,
    private readonly format: Format<Value>,
    private readonly onUnreadable: (problem: Problem) => void,
  ) {
    this.value = format.empty;
  }

  read(): Value {
    const text = this.store.read(this.format.key);
    if (text !== this.text) this.load(text);
    return this.value;
  }

  /** Never writes over a newer version's data. The value then lasts only until the page closes. */
  write(value: Value): void {
    this.read();
    this.value = value;
    if (this.isFromNewerVersion) return;
    this.text = this.format.format(value);
    this.store.write(this.format.key, this.text);
  }

  /** Damaged text is moved aside, and reads as the format's empty value. */
  private load(text: string | null): void {
    const { key, empty, schema } = this.format;
    const { value = empty, problem } = text === null ? {} : parse(schema, text);
    this.text = text;
    this.value = value;
    this.isFromNewerVersion = problem === "newer";
    if (!problem) return;
    if (!this.isFromNewerVersion) this.store.quarantine(key);
    this.onUnreadable(problem);
  }
}
