import type { App } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { byId, setAttributes } from "../../views/dom";
import styles from "./long-history.scss?inline";

/** Less than this out of view is only padding. */
const PADDING_PX = 4;

export function start({ scenes }: Pick<App, "scenes">): void {
  const watched = new WeakSet<HTMLElement>();

  addStyles(styles);
  scenes.subscribe(({ players }) => {
    for (const list of players.map((_, seat) => byId(`history--${seat}`))) {
      if (!watched.has(list)) watch(list);
      watched.add(list);
    }
  });
}

function watch(list: HTMLElement): void {
  const frame = list.parentElement as HTMLElement;
  const mark = (): void => markEarlierTurns(frame);
  const observer = new ResizeObserver(mark);
  for (const box of [list, frame]) observer.observe(box);
  frame.addEventListener("scroll", mark);
  frame.addEventListener("wheel", (event) => scrollByWheel(frame, event), { passive: false });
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
