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

  function read(key: string): string | null {
    if (unsaved.has(key)) return unsaved.get(key) ?? null;
    try {
      return area().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  function attempt(change: (storage: Storage) => void): boolean {
    try {
      change(area());
      return true;
    } catch (error) {
      onFailure?.((error as Error).name === "QuotaExceededError" ? "full" : "blocked");
      return false;
    }
  }

  function write(key: string, text: string): boolean {
    const isSaved = !locked.has(key) && attempt((storage) => storage.setItem(PREFIX + key, text));
    if (isSaved) unsaved.delete(key);
    else unsaved.set(key, text);
    return isSaved;
  }

  function setAside(key: string): void {
    const isMoved = attempt((storage) => {
      storage.setItem(`${PREFIX}unreadable:${key}:${newId()}`, read(key) ?? "");
      storage.removeItem(PREFIX + key);
    });
    if (isMoved) return;
    locked.add(key);
    unsaved.set(key, null);
  }

  return { read, write, setAside, hasUnsaved: () => unsaved.size > 0 };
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
