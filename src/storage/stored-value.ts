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
    this.syncWithStore();
    return this.value;
  }

  /** Never writes over a newer version's data. The value then lasts only until the page closes. */
  write(value: Value): void {
    this.syncWithStore();
    this.value = value;
    if (this.isFromNewerVersion) return;
    this.text = this.format.format(value);
    this.store.write(this.format.key, this.text);
  }

  /** Parses the stored text if it has changed. Damaged text is moved aside, and reads as empty. */
  private syncWithStore(): void {
    const { key, empty, schema } = this.format;
    const text = this.store.read(key);
    if (text === this.text) return;
    const { value = empty, problem } = text === null ? {} : parse(schema, text);
    this.text = text;
    this.value = value;
    this.isFromNewerVersion = problem === "newer";
    if (!problem) return;
    if (!this.isFromNewerVersion) this.store.quarantine(key);
    this.onUnreadable(problem);
  }
}
