import { byId } from "./dom";

/** How much of the felt's width and height one edge of the die may take. */
const DIE_SHARE = { width: 0.39, height: 0.76 } as const;

/** Container units would do this in CSS, but they need Safari 16 and slow every layout. */
export function fitDieToTray(): void {
  const felt = byId("felt");

  function fit(): void {
    const edge = Math.min(felt.clientWidth * DIE_SHARE.width, felt.clientHeight * DIE_SHARE.height);
    felt.style.fontSize = `${Math.round(edge)}px`;
  }

  new ResizeObserver(fit).observe(felt);
}
