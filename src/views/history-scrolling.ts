// Makes a history that has outgrown its box easy to look back through.

import { setAttributes } from "../lib/dom";

/** Less than this out of view is only padding. */
const PADDING_PX = 4;

/** The styles keep the newest turn in view. Returns a function that returns there after the player has looked back. */
export function connectScrolling(frame: HTMLElement): () => void {
  let hasScrolled = false;
  const observer = new ResizeObserver(() => markEarlierTurns(frame));
  for (const box of [frame, ...frame.children]) observer.observe(box);
  frame.addEventListener("wheel", (event) => scrollByWheel(frame, event), { passive: false });
  frame.addEventListener("scroll", () => {
    hasScrolled = true;
    markEarlierTurns(frame);
  });

  return () => {
    if (hasScrolled) frame.scrollTo(0, 0);
    hasScrolled = false;
  };
}

/** A history is scrolled from its end, so the distance scrolled is negative. */
function markEarlierTurns(frame: HTMLElement): void {
  const across = frame.scrollWidth - frame.clientWidth + frame.scrollLeft;
  const down = frame.scrollHeight - frame.clientHeight + frame.scrollTop;
  setAttributes(frame, { "data-more": Math.max(across, down) > PADDING_PX });
}

/** A mouse's wheel only goes up and down, and one notch of it would skip whole rows. */
function scrollByWheel(frame: HTMLElement, event: WheelEvent): void {
  if (event.deltaX || event.ctrlKey) return;
  const step = (room: number): number => Math.max(-room / 3, Math.min(event.deltaY, room / 3));
  const isAcross = frame.scrollWidth > frame.clientWidth;
  const before = frame.scrollLeft + frame.scrollTop;
  frame.scrollBy(isAcross ? { left: step(frame.clientWidth) } : { top: step(frame.clientHeight) });
  if (frame.scrollLeft + frame.scrollTop !== before) event.preventDefault();
}
