import confetti from "canvas-confetti";
import type { App } from "../../kit/app";
import { timer } from "../../platform/timer";

const BURST = {
  particleCount: 60,
  spread: 65,
  startVelocity: 55,
  colors: ["#4169e1", "#40e0d0", "#198754", "#ff8fab"],
};
const LEFT = { angle: 65, x: 0 };
const RIGHT = { angle: 115, x: 1 };
const BETWEEN_BURSTS_MS = 150;

export function start({ scenes }: Pick<App, "scenes">): () => void {
  // The library's default draws in a blob: worker, which the content security policy forbids.
  const cannon = confetti.create(undefined, { resize: true, useWorker: false });

  scenes.subscribe(({ phase }) => {
    if (phase !== "over") cannon.reset();
  });

  function fire({ angle, x }: typeof LEFT): void {
    // A new game may have begun in the meantime.
    if (scenes.current().phase !== "over") return;
    void cannon({ ...BURST, angle, origin: { x, y: 0.85 } });
    document.querySelector("body > canvas")?.setAttribute("aria-hidden", "true");
  }

  return () => {
    fire(LEFT);
    timer(() => fire(RIGHT), BETWEEN_BURSTS_MS);
  };
}
