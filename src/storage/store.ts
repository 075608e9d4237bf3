// Keeps text under keys in the browser. It never throws: text that can't be saved stays in memory.

import { newId } from "../lib/random";
import { Subscribers } from "../lib/subscribers";

/** Other sites can share this origin, as they do on GitHub Pages. */
export const KEY_PREFIX = "pig:";

type SaveFailure = "blocked" | "full";

/** The browser's services that stored data relies on. A test hands in its own. */
export interface StorageParts {
  readonly store: Store;
  /** This tab's own store, which outlasts a reload. */
  readonly tabStore: Store;
  readonly newId: () => string;
  readonly now: () => Date;
}

/** Text that the browser wouldn't take. */
interface Unsaved {
  readonly text: string;
  readonly cause: SaveFailure;
  /** What the browser held under the key at the time. */
  readonly replaces: string | null;
}

export class Store {
  private readonly unsaved = new Map<string, Unsaved>();
  /** Keys whose damaged text could not be moved. They read as empty, and are not written. */
  private readonly locked = new Set<string>();
  private readonly subscribers = new Subscribers();

  /** `area` is a function because merely reading `localStorage` can throw. */
  constructor(private readonly area: () => Storage) {}

  /** Calls back whenever a write fails, and after each retry. */
  subscribe(listener: () => void): void {
    this.subscribers.add(listener);
  }

  /** Reads this page's unsaved text if it is still the newest, and otherwise the browser's. */
  read(key: string): string | null {
    this.dropIfOutdated(key);
    return this.unsaved.get(key)?.text ?? (this.locked.has(key) ? null : this.readFromBrowser(key));
  }

  write(key: string, text: string): void {
    const cause = this.writeToBrowser(key, text);
    if (!cause) return;
    this.unsaved.set(key, { text, cause, replaces: this.readFromBrowser(key) });
    this.subscribers.tell();
  }

  /** Saves to the browser or not at all, and returns whether it did. */
  writeIfRoom(key: string, text: string): boolean {
    const failure = this.writeToBrowser(key, text);
    return failure === undefined;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    if (!this.locked.has(key)) this.attempt((storage) => storage.removeItem(KEY_PREFIX + key));
  }

  /** Moves damaged text to another key, to keep it. Returns whether there was room. */
  quarantine(key: string): boolean {
    const isMoved = this.writeIfRoom(
      `unreadable:${key}:${newId()}`,
      this.readFromBrowser(key) ?? "",
    );
    if (isMoved) {
      this.locked.delete(key);
      this.remove(key);
    } else this.locked.add(key);
    return isMoved;
  }

  keys(prefix: string): string[] {
    const saved = (this.attempt(Object.keys).result ?? [])
      .filter((key) => key.startsWith(KEY_PREFIX + prefix))
      .map((key) => key.slice(KEY_PREFIX.length));
    return [...new Set([...saved, ...this.unsavedKeys(prefix)])];
  }

  /** Whether anything, or anything under a prefix, would be lost if the page closed now. */
  hasUnsaved(prefix = ""): boolean {
    return this.unsavedKeys(prefix).length > 0;
  }

  /** Why something is unsaved, if anything is. */
  whyUnsaved(): SaveFailure | undefined {
    return this.unsavedKeys("").map((key) => this.unsaved.get(key)?.cause)[0];
  }

  retry(): void {
    for (const key of this.unsavedKeys("")) this.write(key, this.read(key) ?? "");
    this.subscribers.tell();
  }

  /** Drops this page's unsaved text if another tab has since saved newer text under the key. */
  private dropIfOutdated(key: string): void {
    const entry = this.unsaved.get(key);
    if (!entry) return;
    const saved = this.readFromBrowser(key);
    if (saved !== null && saved !== entry.replaces) this.unsaved.delete(key);
  }

  private unsavedKeys(prefix: string): string[] {
    for (const key of this.unsaved.keys()) this.dropIfOutdated(key);
    return [...this.unsaved.keys()].filter((key) => key.startsWith(prefix));
  }

  private readFromBrowser(key: string): string | null {
    return this.attempt((storage) => storage.getItem(KEY_PREFIX + key)).result ?? null;
  }

  private writeToBrowser(key: string, text: string): SaveFailure | undefined {
    if (this.locked.has(key) && !this.quarantine(key)) return "full";
    const { failure } = this.attempt((storage) => storage.setItem(KEY_PREFIX + key, text));
    if (!failure) this.unsaved.delete(key);
    return failure;
  }

  private attempt<Result>(use: (storage: Storage) => Result): {
    result?: Result;
    failure?: SaveFailure;
  } {
    try {
      return { result: use(this.area()) };
    } catch (error) {
      return { failure: (error as Error).name === "QuotaExceededError" ? "full" : "blocked" };
    }
  }
}
