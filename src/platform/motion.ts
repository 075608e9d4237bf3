export function systemAllowsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
