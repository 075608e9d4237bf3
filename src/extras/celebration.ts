import { onDemand } from "../platform/on-demand";
import { showNotice } from "../views/notice";
import type { View } from "../views/scene";

const loadConfetti = onDemand(() => import("../views/confetti"));

/** Throws confetti for a win. Its code is fetched only then. */
export function createCelebration(allowsMotion: () => boolean): View {
  let clearConfetti: (() => void) | undefined;
  let isWon = false;

  async function celebrate(): Promise<void> {
    const { throwConfetti } = await loadConfetti();
    // A new game may have begun while the code was on its way.
    if (isWon) clearConfetti = throwConfetti();
  }

  return ({ phase, cue }) => {
    isWon = phase === "over";
    if (!isWon) clearConfetti?.();
    if (cue !== "won" || !allowsMotion()) return;
    celebrate().catch(() =>
      showNotice("The confetti couldn't be loaded. The next win tries again."),
    );
  };
}
