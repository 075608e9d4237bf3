/** Calls back after a delay, unless the function that it returns is called first. */
export type Timer = (callback: () => void, delayMs: number) => () => void;

export const timer: Timer = (callback, delayMs) => {
  const id = setTimeout(() => callback(), delayMs);
  return () => clearTimeout(id);
};

/** Returns a function that runs the callback once its calls have stopped for `quietMs`. */
export function debounce(callback: () => void, quietMs: number): () => void {
  let cancel: (() => void) | undefined;
  return () => {
    cancel?.();
    cancel = timer(callback, quietMs);
  };
}
