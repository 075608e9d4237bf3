// The one way in which code is downloaded when it is first wanted.

import { onDemand } from "../platform/on-demand";
import { timer } from "../platform/timer";
import { areByPeople } from "../record";
import { showNotice, withdrawNotice } from "../views/notice";
import type { App } from "./app";

const WAITS_MS = { slow: 1500, stuck: 6000, beforeRetry: 10_000 } as const;
const SLOW = "A part of Pig is still loading…";
const FAILED = "A part of Pig couldn't be loaded. Check the connection, and try again.";

/** A module that is downloaded later. Its `start` runs once, and returns what the module can do. */
interface Startable<Feature> {
  start(app: App): Feature;
}

export type Loader = <Feature>(download: () => Promise<Startable<Feature>>) => Lazy<Feature>;

export interface Lazy<Feature> {
  /** Acts once the code is here, unless the player has chosen something else by then. */
  onPress(act: (feature: Feature) => void): void;
  /** Acts once the code is here, whatever has happened by then. */
  whenLoaded(act: (feature: Feature) => void): void;
  /**
   * For a view, which may call it at every scene. After a failure it tries again now and then.
   * A quiet download is of something that the player won't miss, and shows no notice.
   */
  load(options?: { isQuiet: boolean }): void;
}

/** How to retry each download that has failed or hung. One notice stands for them all. */
const retries = new Set<() => void>();
/** What each module's `start` returned, however many places ask for that module. */
const started = new Map<Startable<unknown>, unknown>();
let presses = 0;

export function loadLazily<Feature>(
  app: App,
  download: () => Promise<Startable<Feature>>,
): Lazy<Feature> {
  const downloadOnce = onDemand(download);
  let loaded: { feature: Feature } | undefined;
  let waiting: ((feature: Feature) => void)[] = [];
  let mayTry = true;

  async function fetchAndStart(isQuiet = false): Promise<void> {
    mayTry = false;
    const askToRetry = (): void => showFailure(app, fetchAndStart);
    const stopWaiting = isQuiet ? undefined : reportWaiting(askToRetry);
    const module = await downloadOnce().catch(() => undefined);
    stopWaiting?.();
    if (module) return start(module);
    timer(() => (mayTry = true), WAITS_MS.beforeRetry);
    if (!(await app.services.update?.()) && !isQuiet) askToRetry();
  }

  function start(module: Startable<Feature>): void {
    retries.delete(fetchAndStart);
    if (retries.size === 0) withdrawNotice(FAILED);
    if (!started.has(module)) started.set(module, module.start(app));
    loaded = { feature: started.get(module) as Feature };
    for (const act of waiting) act(loaded.feature);
    waiting = [];
  }

  function whenLoaded(act: (feature: Feature) => void): void {
    if (loaded) return act(loaded.feature);
    waiting.push(act);
    void fetchAndStart();
  }

  return {
    whenLoaded,
    onPress(act) {
      presses++;
      const choice = latestChoice(app);
      whenLoaded((feature) => choice === latestChoice(app) && act(feature));
    },
    load({ isQuiet } = { isQuiet: false }) {
      if (mayTry && !loaded) void fetchAndStart(isQuiet || retries.has(fetchAndStart));
    },
  };
}

/** Changes whenever the player opens something, takes up another game or makes a move. */
function latestChoice({ table: { match } }: App): string {
  return [presses, match.id, areByPeople(match).lastIndexOf(true)].join();
}

/** Only a reload cures a download that hangs, or a failure that the browser remembers. */
function showFailure({ services }: App, fetchAgain: () => void): void {
  async function tryAgain(): Promise<void> {
    if (!(await services.reload?.())) retries.forEach((retry) => retry());
  }

  retries.add(fetchAgain);
  showNotice(FAILED, { actions: { "Try again": tryAgain } });
}

/** Says so if a download is slow, and calls back if it seems stuck. Returns a function to stop watching. */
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
