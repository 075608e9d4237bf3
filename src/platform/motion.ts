const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function systemAllowsMotion(): boolean {
  return !reducedMotion.matches;
}

export function allowsMotion(settings: { readonly motion: boolean }): boolean {
  return settings.motion && systemAllowsMotion();
}
