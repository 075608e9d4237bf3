// The one way in which every feature fetches its code: when it is first wanted.

import { onDemand } from "../platform/on-demand";
import { showNotice } from "../views/notice";
import type { App } from "./app";

const FAILED = "That part of Pig couldn't be loaded. Check the connection, and try again.";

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
    const module = await fetchOnce().catch(() => undefined);
    if (!module) return showNotice(FAILED, { "Try again": fetchAndStart });
    if (part) return;
    part = { started: module.start(app) };
    pending?.(part.started);
  }

  function use(act: (started: Started) => void): void {
    if (part) return act(part.started);
    pending = act;
    void fetchAndStart();
  }

  return { use, load: () => pending ?? use(() => {}) };
}
