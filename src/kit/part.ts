// The one way in which every feature fetches its code: when it is first wanted.

import { onDemand } from "../platform/on-demand";
import { timer } from "../platform/timer";
import { showNotice, withdrawNotice } from "../views/notice";
import type { App } from "./app";

const WAITS_MS = { slow: 1500, stuck: 6000, beforeRetry: 10_000 } as const;
const SLOW = "Waiting for a part of Pig to download…";
const FAILED = "A part of Pig couldn't be loaded. Check the connection, and try again.";

/** How to fetch each part that has failed or hung. One notice stands for them all. */
const troubled = new Set<() => void>();

export interface Part<Started> {
  /** For a press: acts as soon as the part is here. After a failure it tries again. */
  use(act: (started: Started) => void): void;
  /** For a view, which may call it at every scene. After a failure it tries again now and then. */
  load(): void;
  /** The part, if it is here. */
  current(): Started | undefined;
}

export function partOf<Started>(
  app: App,
  fetchModule: () => Promise<{ start(app: App): Started }>,
): Part<Started> {
  const fetchOnce = onDemand(fetchModule);
  let part: { started: Started } | undefined;
  let pending: ((started: Started) => void) | undefined;
  let isDue = true;

  async function fetchAndStart(isQuiet = false): Promise<void> {
    isDue = false;
    const stopWaiting = isQuiet ? undefined : reportWaiting(() => offerRetry(app, fetchAndStart));
    const module = await fetchOnce().catch(() => undefined);
    stopWaiting?.();
    if (module) return start(module);
    timer(() => (isDue = true), WAITS_MS.beforeRetry);
    if (!(await app.offers.update?.()) && !isQuiet) offerRetry(app, fetchAndStart);
  }

  function start(module: { start(app: App): Started }): void {
    troubled.delete(fetchAndStart);
    if (troubled.size === 0) withdrawNotice(FAILED);
    if (part) return;
    part = { started: module.start(app) };
    pending?.(part.started);
  }

  return {
    use(act) {
      if (part) return act(part.started);
      pending = act;
      void fetchAndStart();
    },
    current: () => part?.started,
    load() {
      if (isDue && !part) void fetchAndStart(troubled.has(fetchAndStart));
    },
  };
}

/** For a part that a link leads to. With a short prefix, such as "#g", even a cut link is explained. */
export function onLink(prefix: string, follow: (fragment: string) => void): void {
  const check = (): unknown => location.hash.startsWith(prefix) && follow(location.hash);
  addEventListener("hashchange", check);
  check();
}

/** Only a reload cures a download that hangs, or a failure that the browser remembers. */
function offerRetry({ offers }: App, fetchAgain: () => void): void {
  troubled.add(fetchAgain);
  showNotice(FAILED, {
    "Try again": async () => (await offers.reload?.()) || troubled.forEach((retry) => retry()),
  });
}

/** Says so if a download is slow, and calls back if it seems stuck. Returns what ends that. */
function reportWaiting(onStuck: () => void): () => void {
  const cancelSlow = timer(() => showNotice(SLOW), WAITS_MS.slow);
  const cancelStuck = timer(() => {
    withdrawNotice(SLOW);
    onStuck();
  }, WAITS_MS.stuck);

  return () => {
    cancelSlow();
    cancelStuck();
    withdrawNotice(SLOW);
  };
}
