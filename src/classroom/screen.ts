// The projector: full screen, and keeping the screen awake.

import { byId, setAttributes } from "../lib/dom";

/** An iPhone has no full screen, and so gets no button for it. */
export function connectFullScreen(): void {
  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => {});
  });
  document.addEventListener("fullscreenchange", () =>
    setAttributes(button, { "aria-pressed": String(document.fullscreenElement !== null) }),
  );
}

/** Returns a function that holds the screen on, or lets it go. Plain http has no way to. */
export function createWakeLock(): (isWanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  let wasWanted = false;

  function update(): void {
    void lock?.then((held) => held?.release());
    lock =
      wasWanted && !document.hidden
        ? navigator.wakeLock?.request("screen").catch(() => void (lock = undefined))
        : undefined;
  }

  // The browser drops the lock when the page is hidden. Safari grants it only after a press.
  document.addEventListener("visibilitychange", update);
  for (const eventName of ["click", "keydown"]) {
    document.addEventListener(eventName, () => {
      if (!lock) update();
    });
  }
  return (isWanted) => {
    if (isWanted === wasWanted) return;
    wasWanted = isWanted;
    update();
  };
}
