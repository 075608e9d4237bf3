import confetti from "canvas-confetti";

const BURST = {
  particleCount: 60,
  spread: 65,
  startVelocity: 55,
  colors: ["#4169e1", "#40e0d0", "#198754", "#ff8fab"],
};

// The library's default draws in a blob: worker, which the content security policy forbids.
const cannon = confetti.create(undefined, { resize: true, useWorker: false });

/** Returns a function that sweeps it away. */
export function throwConfetti(): () => void {
  void cannon({ ...BURST, angle: 65, origin: { x: 0, y: 0.85 } });
  void cannon({ ...BURST, angle: 115, origin: { x: 1, y: 0.85 } });
  document.querySelector("body > canvas")?.setAttribute("aria-hidden", "true");
  return cannon.reset;
}
