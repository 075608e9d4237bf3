import type { Store } from "../storage/store";
import { Subscribers } from "../subscribers";
import { newId } from "./random";

/** Other sites can share this origin, as they do on GitHub Pages. */
const PREFIX = "pig:";

export type SaveFailure = "blocked" | "full";

export function openLocalStore(onFailure?: (cause: SaveFailure) => void): Store {
  return new BrowserStore(() => localStorage, onFailure);
}

export function openTabStore(): Store {
  return new BrowserStore(() => sessionStorage);
}

export class BrowserStore implements Store {
  /** What the browser wouldn't take. Null hides what is stored under a locked key. */
  private readonly inMemory = new Map<string, string | null>();
  /** Keys that hold unreadable text which could not be moved, and so must not be written. */
  private readonly locked = new Set<string>();
  private readonly subscribers = new Subscribers<SaveFailure>();

  /** `area` is a function because merely reading `localStorage` can throw. */
  constructor(
    private readonly area: () => Storage,
    onFailure?: (cause: SaveFailure) => void,
  ) {
    if (onFailure) this.subscribe(onFailure);
  }

  subscribe(listener: (cause: SaveFailure) => void): void {
    this.subscribers.add(listener);
  }

  read(key: string): string | null {
    if (this.inMemory.has(key)) return this.inMemory.get(key) ?? null;
    return this.attempt((storage) => storage.getItem(PREFIX + key)).result ?? null;
  }

  write(key: string, text: string): void {
    const failure = this.persist(key, text);
    if (!failure) return;
    this.inMemory.set(key, text);
    this.subscribers.tell(failure);
  }

  writeIfRoom(key: string, text: string): boolean {
    return !this.persist(key, text);
  }

  remove(key: string): void {
    if (this.locked.has(key)) return;
    this.inMemory.delete(key);
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  setAside(key: string): void {
    const isCopied = this.writeIfRoom(`unreadable:${key}:${newId()}`, this.read(key) ?? "");
    if (isCopied) return this.remove(key);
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

  private unsavedKeys(prefix: string): string[] {
    return [...this.inMemory.keys()].filter(
      (key) => key.startsWith(prefix) && this.read(key) !== null,
    );
  }

  private persist(key: string, text: string): SaveFailure | undefined {
    if (this.locked.has(key)) return "full";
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
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) onChange();
  });
  // A tab that was asleep has missed its storage events.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) onChange();
  });
}
