import confetti from "canvas-confetti";
import type { App } from "../../kit/app";

const BURST = {
  particleCount: 60,
  spread: 65,
  startVelocity: 55,
  colors: ["#4169e1", "#40e0d0", "#198754", "#ff8fab"],
};

export function start({ scenes }: App): () => void {
  // The library's default draws in a blob: worker, which the content security policy forbids.
  const cannon = confetti.create(undefined, { resize: true, useWorker: false });

  scenes.subscribe(({ phase }) => {
    if (phase !== "over") cannon.reset();
  });

  return () => {
    // A new game may have begun while the code was on its way.
    if (scenes.current().phase !== "over") return;
    void cannon({ ...BURST, angle: 65, origin: { x: 0, y: 0.85 } });
    void cannon({ ...BURST, angle: 115, origin: { x: 1, y: 0.85 } });
    document.querySelector("body > canvas")?.setAttribute("aria-hidden", "true");
  };
}
