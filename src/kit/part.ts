// The one way in which every feature fetches its code: when it is first wanted.

import { onDemand } from "../platform/on-demand";
import { timer } from "../platform/timer";
import { showNotice, withdrawNotice } from "../views/notice";
import type { App } from "./app";

const WAITS_MS = { slow: 1500, stuck: 6000 } as const;
const SLOW = "Waiting for a part of Pig to download…";
const FAILED = "A part of Pig couldn't be loaded. Check the connection, and try again.";

export interface Part<Started> {
  /** For a press: acts as soon as the part is here. After a failure it tries again. */
  use(act: (started: Started) => void): void;
  /** For a view: fetches the part once, however often it is called. */
  load(): void;
}

export function partOf<Started>(
  app: App,
  fetchModule: () => Promise<{ start(app: App): Started }>,
): Part<Started> {
  const fetchOnce = onDemand(fetchModule);
  let part: { started: Started } | undefined;
  let pending: ((started: Started) => void) | undefined;

  async function fetchAndStart(): Promise<void> {
    const stopWaiting = reportWaiting(offerRetry);
    const module = await fetchOnce().catch(() => undefined);
    stopWaiting();
    if (module && !part) {
      part = { started: module.start(app) };
      pending?.(part.started);
    }
    if (!module && !(await app.offers.update?.())) offerRetry();
  }

  // Only a reload cures a download that hangs, or a failure that the browser remembers.
  function offerRetry(): void {
    showNotice(FAILED, {
      "Try again": async () => (await app.offers.reload?.()) || fetchAndStart(),
    });
  }

  function use(act: (started: Started) => void): void {
    if (part) return act(part.started);
    pending = act;
    void fetchAndStart();
  }

  return { use, load: () => pending ?? use(() => {}) };
}

/** For a part that a link leads to. Only its first letter counts, so that a cut link is explained. */
export function onLink(start: string, follow: (fragment: string) => void): void {
  const check = (): unknown => location.hash.startsWith(start) && follow(location.hash);
  addEventListener("hashchange", check);
  check();
}

/** Says so if a download is slow, and calls back if it seems stuck. Returns what ends that. */
function reportWaiting(onStuck: () => void): () => void {
  const cancels = [
    timer(() => showNotice(SLOW), WAITS_MS.slow),
    timer(() => {
      withdrawNotice(SLOW);
      onStuck();
    }, WAITS_MS.stuck),
  ];
  return () => {
    for (const cancel of cancels) cancel();
    for (const message of [SLOW, FAILED]) withdrawNotice(message);
  };
}
