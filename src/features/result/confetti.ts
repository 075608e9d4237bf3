import confetti from "canvas-confetti";
import { once } from "../../lib/once";
import { timer } from "../../lib/timer";
import type { Scenes } from "../../views/scene";

const BURST = {
  particleCount: 60,
  spread: 65,
  startVelocity: 55,
  colors: ["#4169e1", "#40e0d0", "#198754", "#ff8fab"],
};
const LEFT = { angle: 65, x: 0 };
const RIGHT = { angle: 115, x: 1 };
const BETWEEN_BURSTS_MS = 150;

// The library's default draws in a blob: worker, which the content security policy forbids.
const cannon = confetti.create(undefined, { resize: true, useWorker: false });

const stopAtNextGame = once((scenes: Scenes) =>
  scenes.subscribe(({ phase }) => {
    if (phase !== "over") cannon.reset();
  }),
);

export function celebrate(scenes: Scenes): void {
  stopAtNextGame(scenes);
  fire(scenes, LEFT);
  timer(() => fire(scenes, RIGHT), BETWEEN_BURSTS_MS);
}

function fire(scenes: Scenes, { angle, x }: typeof LEFT): void {
  // A new game may have begun in the meantime.
  if (scenes.current().phase !== "over") return;
  void cannon({ ...BURST, angle, origin: { x, y: 0.85 } });
  document.querySelector("body > canvas")?.setAttribute("aria-hidden", "true");
}
