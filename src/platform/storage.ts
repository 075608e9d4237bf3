import type { SaveFailure, Store } from "../storage/store";
import { Subscribers } from "../subscribers";
import { newId } from "./random";

/** Other sites can share this origin, as they do on GitHub Pages. */
const PREFIX = "pig:";

export type { SaveFailure };

export function openLocalStore(onFailure?: (cause: SaveFailure) => void): Store {
  return new BrowserStore(() => localStorage, onFailure);
}

export function openTabStore(): Store {
  return new BrowserStore(() => sessionStorage);
}

export class BrowserStore implements Store {
  /** What the browser wouldn't take. Null hides what is stored under a locked key. */
  private readonly inMemory = new Map<string, string | null>();
  /** What the browser held under each of those keys when it refused. */
  private readonly storedWhenRefused = new Map<string, string | null>();
  /** Keys that hold unreadable text which could not be moved, and so must not be written. */
  private readonly locked = new Set<string>();
  private readonly subscribers = new Subscribers();
  private lastFailure?: SaveFailure;

  /** `area` is a function because merely reading `localStorage` can throw. */
  constructor(
    private readonly area: () => Storage,
    private readonly onFailure?: (cause: SaveFailure) => void,
  ) {}

  subscribe(listener: () => void): void {
    this.subscribers.add(listener);
  }

  read(key: string): string | null {
    return this.isInMemory(key) ? (this.inMemory.get(key) ?? null) : this.stored(key);
  }

  write(key: string, text: string): void {
    const failure = this.persist(key, text);
    if (!failure) return;
    this.inMemory.set(key, text);
    this.storedWhenRefused.set(key, this.stored(key));
    this.lastFailure = failure;
    this.onFailure?.(failure);
    this.subscribers.tell();
  }

  failure(): SaveFailure | undefined {
    return this.hasUnsaved() ? this.lastFailure : undefined;
  }

  retry(): void {
    for (const key of this.unsavedKeys("")) this.persist(key, this.read(key) ?? "");
    this.subscribers.tell();
  }

  writeIfRoom(key: string, text: string): boolean {
    return !this.persist(key, text);
  }

  remove(key: string): void {
    if (this.locked.has(key)) return void this.inMemory.set(key, null);
    this.inMemory.delete(key);
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  setAside(key: string): void {
    if (this.moveAside(key)) return;
    this.locked.add(key);
    this.inMemory.set(key, null);
  }

  keys(prefix: string): string[] {
    const saved = (this.attempt(Object.keys).result ?? [])
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...saved, ...this.unsavedKeys(prefix)])];
  }

  hasUnsaved(prefix = ""): boolean {
    return this.unsavedKeys(prefix).length > 0;
  }

  private stored(key: string): string | null {
    return this.attempt((storage) => storage.getItem(PREFIX + key)).result ?? null;
  }

  /** If another tab has since saved under this key, its text is newer, and ours is dropped. */
  private isInMemory(key: string): boolean {
    if (!this.inMemory.has(key)) return false;
    const stored = this.stored(key);
    const isOvertaken = stored !== null && stored !== this.storedWhenRefused.get(key);
    if (isOvertaken && !this.locked.has(key)) this.inMemory.delete(key);
    return this.inMemory.has(key);
  }

  private moveAside(key: string): boolean {
    const text = this.stored(key) ?? "";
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
    if (this.locked.has(key) && !this.moveAside(key)) return "full";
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

/** Calls back whenever another tab may have changed what is stored under a key. */
export function watchKey(key: string, onChange: () => void): void {
  watchKeys(onChange, (changed) => changed === key);
}

/** The same for every key, or for those that pass a test. */
export function watchKeys(onChange: () => void, matters?: (key: string) => boolean): void {
  addEventListener("storage", ({ key }) => {
    // No key means that everything was cleared.
    if (!key || (key.startsWith(PREFIX) && (matters?.(key.slice(PREFIX.length)) ?? true)))
      onChange();
  });
  // A tab that was asleep, or a page that was left and come back to, has missed its events.
  addEventListener("pageshow", ({ persisted }) => persisted && onChange());
  document.addEventListener("visibilitychange", () => document.hidden || onChange());
}

let hasAskedToPersist = false;

/** Asks the browser not to clear this site's data. Firefox would put that question to the player. */
export function askToPersist(): void {
  if (hasAskedToPersist || navigator.userAgent.includes("Firefox/")) return;
  hasAskedToPersist = true;
  // Plain http has no such service.
  navigator.storage?.persist?.().catch(() => {});
}
