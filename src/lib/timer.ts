/** Calls back after a delay, unless the function that it returns is called first. */
export type Timer = (callback: () => void, delayMs: number) => () => void;

export const timer: Timer = (callback, delayMs) => {
  const id = setTimeout(() => callback(), delayMs);
  return () => clearTimeout(id);
};

/** Returns a function that calls back once, when it has not itself been called for a while. */
export function debounce(callback: () => void, quietMs: number): () => void {
  let cancel: (() => void) | undefined;
  return () => {
    cancel?.();
    cancel = timer(callback, quietMs);
  };
}
