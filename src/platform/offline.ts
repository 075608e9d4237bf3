// The service worker, and whether a reload would bring another version of the page.

/** What the page's own address gives now, beside what is running. */
export type Version = "same" | "other" | "unreachable";

export interface Updates {
  check(): Promise<Version>;
  /** Whether a reload would bring another version, as far as is known. */
  isReady(): boolean;
}

const PATIENCE_MS = 4000;

/** Installs the service worker. There is none on plain http or in development. */
export function workOffline(): Updates {
  let registration: ServiceWorkerRegistration | undefined;
  let hasNewWorker = false;
  let version: Version = "same";

  async function register(workers: ServiceWorkerContainer): Promise<void> {
    let controller = workers.controller;
    workers.addEventListener("controllerchange", () => {
      // The first worker of all brings the version that is already running.
      hasNewWorker = controller !== null;
      controller = workers.controller;
    });
    registration = await workers.register("./service-worker.js");
  }

  async function check(): Promise<Version> {
    registration?.update().catch(carryOn);
    return (version = await compareVersions());
  }

  if (import.meta.env.PROD && "serviceWorker" in navigator) {
    // Waiting for the load keeps the worker's downloads from slowing the first one.
    addEventListener("load", () => register(navigator.serviceWorker).catch(carryOn));
  }

  return { check, isReady: () => hasNewWorker || version === "other" };
}

/** Each script is named by its content and names those that it loads, so the first tells all. */
export function runningVersion(): string {
  const script = document.querySelector("script[type=module]");
  return script?.getAttribute("src") ?? script?.textContent ?? "";
}

async function compareVersions(): Promise<Version> {
  const patience = new AbortController();
  const id = setTimeout(() => patience.abort(), PATIENCE_MS);
  const page = await fetch("./", { cache: "no-cache", signal: patience.signal })
    .then((response) => response.text())
    .catch(() => "");
  clearTimeout(id);
  // A hotel's sign-in page, say, is no version of Pig.
  if (!page.includes('id="roll"')) return "unreachable";
  return page.includes(runningVersion()) ? "same" : "other";
}

/** The game plays without the worker, and the next visit tries again. */
function carryOn(): void {}
