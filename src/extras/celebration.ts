import type { View } from "../views/scene";

/** Throws confetti for a win. Its code is fetched only then. */
export function createCelebration(allowsMotion: () => boolean): View {
  let confetti: typeof import("../views/confetti") | undefined;
  let isWon = false;

  async function celebrate(): Promise<void> {
    confetti = await import("../views/confetti");
    // A new game may have begun while the code was on its way.
    if (isWon) confetti.throwConfetti();
  }

  return ({ phase, cue }) => {
    isWon = phase === "over";
    if (!isWon) confetti?.clearConfetti();
    if (cue === "won" && allowsMotion()) void celebrate();
  };
}
