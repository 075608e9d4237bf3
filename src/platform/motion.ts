const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function systemAllowsMotion(): boolean {
  return !reducedMotion.matches;
}
