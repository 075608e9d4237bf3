// Text kept under keys in the browser. Nothing here throws: what can't be saved lasts until the page closes.

import { newId } from "../lib/random";
import { Subscribers } from "../lib/subscribers";
import { debounce } from "../lib/timer";

/** Other sites can share this origin, as they do on GitHub Pages. */
const PREFIX = "pig:";

/** An import in another tab changes keys by the thousand, with gaps shorter than this. */
const QUIET_MS = 250;

export type SaveFailure = "blocked" | "full";

/** The browser's services that stored data relies on. A test hands in its own. */
export interface StorageParts {
  readonly store: Store;
  /** This tab's alone. It outlasts a reload. */
  readonly tabStore: Store;
  readonly newId: () => string;
  readonly now: () => Date;
}

export class Store {
  /** What the browser wouldn't take. Null hides what is stored under a locked key. */
  private readonly inMemory = new Map<string, string | null>();
  /** What the browser held under each of those keys when it refused. */
  private readonly storedWhenRefused = new Map<string, string | null>();
  /** Keys that hold unreadable text which could not be moved, and so must not be written. */
  private readonly locked = new Set<string>();
  private readonly subscribers = new Subscribers();
  private lastFailure?: SaveFailure;

  /** `area` is a function because merely reading `localStorage` can throw. */
  constructor(private readonly area: () => Storage) {}

  /** Calls back whenever a write fails, and after each retry. */
  subscribe(listener: () => void): void {
    this.subscribers.add(listener);
  }

  read(key: string): string | null {
    return this.isInMemory(key) ? (this.inMemory.get(key) ?? null) : this.readFromBrowser(key);
  }

  write(key: string, text: string): void {
    const failure = this.persist(key, text);
    if (!failure) return;
    this.inMemory.set(key, text);
    this.storedWhenRefused.set(key, this.readFromBrowser(key));
    this.lastFailure = failure;
    this.subscribers.tell();
  }

  /** Why something is unsaved, if anything is. */
  failure(): SaveFailure | undefined {
    return this.hasUnsaved() ? this.lastFailure : undefined;
  }

  retry(): void {
    for (const key of this.unsavedKeys("")) this.persist(key, this.read(key) ?? "");
    this.subscribers.tell();
  }

  /** Saves for good or not at all, and answers which. The caller tells the player. */
  writeIfRoom(key: string, text: string): boolean {
    return !this.persist(key, text);
  }

  remove(key: string): void {
    if (this.locked.has(key)) return void this.inMemory.set(key, null);
    this.inMemory.delete(key);
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** Moves unreadable text out of the way, and never destroys it. */
  quarantine(key: string): void {
    if (this.moveToQuarantine(key)) return;
    this.locked.add(key);
    this.inMemory.set(key, null);
  }

  keys(prefix: string): string[] {
    const saved = (this.attempt(Object.keys).result ?? [])
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...saved, ...this.unsavedKeys(prefix)])];
  }

  /** Whether anything, or anything under a prefix, would be lost if the page closed now. */
  hasUnsaved(prefix = ""): boolean {
    return this.unsavedKeys(prefix).length > 0;
  }

  private readFromBrowser(key: string): string | null {
    return this.attempt((storage) => storage.getItem(PREFIX + key)).result ?? null;
  }

  /** If another tab has since saved under this key, its text is newer, and ours is dropped. */
  private isInMemory(key: string): boolean {
    if (!this.inMemory.has(key)) return false;
    const stored = this.readFromBrowser(key);
    const isOvertaken = stored !== null && stored !== this.storedWhenRefused.get(key);
    if (isOvertaken && !this.locked.has(key)) this.inMemory.delete(key);
    return this.inMemory.has(key);
  }

  private moveToQuarantine(key: string): boolean {
    const text = this.readFromBrowser(key) ?? "";
    if (!this.writeIfRoom(`unreadable:${key}:${newId()}`, text)) return false;
    this.locked.delete(key);
    this.attempt((storage) => storage.removeItem(PREFIX + key));
    return true;
  }

  private unsavedKeys(prefix: string): string[] {
    return [...this.inMemory.keys()].filter(
      (key) => key.startsWith(prefix) && this.isInMemory(key) && this.inMemory.get(key) !== null,
    );
  }

  private persist(key: string, text: string): SaveFailure | undefined {
    if (this.locked.has(key) && !this.moveToQuarantine(key)) return "full";
    const { failure } = this.attempt((storage) => storage.setItem(PREFIX + key, text));
    if (!failure) this.inMemory.delete(key);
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

/** Calls back whenever another tab may have changed a key that matters. */
export function watchKeys(
  onChange: () => void,
  matters: (key: string) => boolean = () => true,
): void {
  addEventListener("storage", ({ key }) => {
    // No key means that everything was cleared.
    if (!key || (key.startsWith(PREFIX) && matters(key.slice(PREFIX.length)))) onChange();
  });
  // A tab that was asleep, or a page that was left and come back to, has missed its events.
  addEventListener("pageshow", ({ persisted }) => persisted && onChange());
  document.addEventListener("visibilitychange", () => document.hidden || onChange());
}

/** For a redraw that is slow: calls back once, when another tab has finished a run of changes. */
export function watchKeysUntilQuiet(onChange: () => void): void {
  watchKeys(debounce(onChange, QUIET_MS));
}

let hasAskedToPersist = false;

/** Asks the browser not to clear this site's data. Firefox would put that question to the player. */
export function askToPersist(): void {
  if (hasAskedToPersist || navigator.userAgent.includes("Firefox/")) return;
  hasAskedToPersist = true;
  // Plain http has no such service.
  navigator.storage?.persist?.().catch(() => {});
}
