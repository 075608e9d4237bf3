import type { Timer } from "../pacing";

export const timer: Timer = (callback, delayMs) => {
  const id = setTimeout(() => callback(), delayMs);
  return () => clearTimeout(id);
};

export function now(): Date {
  return new Date();
}
