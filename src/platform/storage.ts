import type { Store } from "../storage/store";
import { newId } from "./random";

/** Other sites can share this origin, as they do on GitHub Pages. */
const PREFIX = "pig:";

export type SaveFailure = "blocked" | "full";

export function openLocalStore(onFailure: (cause: SaveFailure) => void): Store {
  return openStore(() => localStorage, onFailure);
}

export function openTabStore(): Store {
  return openStore(() => sessionStorage);
}

/** `area` is a function because merely reading `localStorage` can throw. */
export function openStore(area: () => Storage, onFailure?: (cause: SaveFailure) => void): Store {
  const unsaved = new Map<string, string | null>();
  /** Keys that hold unreadable text which could not be moved, and so must not be written. */
  const locked = new Set<string>();

  /** Gives undefined if the browser refuses. */
  function attempt<Result>(
    use: (storage: Storage) => Result,
    report?: typeof onFailure,
  ): Result | undefined {
    try {
      return use(area());
    } catch (error) {
      report?.((error as Error).name === "QuotaExceededError" ? "full" : "blocked");
      return undefined;
    }
  }

  function read(key: string): string | null {
    return (
      (unsaved.has(key) ? unsaved.get(key) : attempt((storage) => storage.getItem(PREFIX + key))) ??
      null
    );
  }

  function save(key: string, text: string, report?: typeof onFailure): boolean {
    if (locked.has(key)) return false;
    const isSaved = attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
      return true;
    }, report);
    return isSaved ?? false;
  }

  function write(key: string, text: string): void {
    if (!save(key, text, onFailure)) unsaved.set(key, text);
  }

  function remove(key: string): void {
    if (locked.has(key)) return;
    unsaved.delete(key);
    attempt((storage) => storage.removeItem(PREFIX + key));
  }

  function setAside(key: string): void {
    if (save(`unreadable:${key}:${newId()}`, read(key) ?? "", onFailure)) return remove(key);
    locked.add(key);
    unsaved.set(key, null);
  }

  function keys(prefix: string): string[] {
    const saved = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + prefix));
    return [...new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsavedKeys(prefix)])];
  }

  function unsavedKeys(prefix = ""): string[] {
    return [...unsaved].flatMap(([key, text]) =>
      text !== null && key.startsWith(prefix) ? key : [],
    );
  }

  return {
    read,
    write,
    writeIfRoom: (key, text) => save(key, text),
    remove,
    setAside,
    keys,
    hasUnsaved: (prefix) => unsavedKeys(prefix).length > 0,
  };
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
