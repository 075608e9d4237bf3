import { hasStarted } from "../game";
import type { Updates } from "../platform/offline";
import type { Store } from "../storage/store";
import type { View } from "../views/scene";

/** Brings in a new version between games, and only when a reload would lose nothing. */
export function createUpdater(updates: Updates, store: Store): View {
  let wasStarted = false;

  return ({ game, cue }) => {
    const isNewGame = wasStarted && !hasStarted(game);
    wasStarted = hasStarted(game);
    if (isNewGame && updates.isReady() && !store.hasUnsaved()) reload();
    else if (isNewGame || cue === "won") updates.check();
  };
}

function reload(): void {
  // A move made while the page is leaving would push the game set aside out of Resume.
  document.body.inert = true;
  location.reload();
}
