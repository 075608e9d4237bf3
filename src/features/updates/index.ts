import { hasStarted } from "../../game";
import type { App } from "../../kit/app";
import { workOffline, type Updates } from "../../platform/offline";
import type { Store } from "../../storage/store";
import type { View } from "../../views/scene";

export function attachUpdates({ scenes, store }: App): void {
  scenes.subscribe(createUpdater(workOffline(), store));
}

/** Brings in a new version between games, and only when a reload would lose nothing. */
export function createUpdater(updates: Updates, store: Store): View {
  let wasStarted = false;

  return ({ game, cue, isComputerTurn }) => {
    const isNewGame = wasStarted && !hasStarted(game);
    wasStarted = hasStarted(game);
    // A reload would hand the first seat back to a person.
    const isSafe = !isComputerTurn && !store.hasUnsaved();
    if (isNewGame && isSafe && updates.isReady()) reload();
    else if (isNewGame || cue === "won") updates.check();
  };
}

function reload(): void {
  // A move made while the page is leaving would push the game set aside out of Resume.
  document.body.inert = true;
  location.reload();
}
