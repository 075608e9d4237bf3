// The service worker, and whether a reload would bring another version of the page.

/** How the version on the server compares with the version that is running. */
export type Version = "same" | "other" | "unreachable";

export interface Updates {
  check(): Promise<Version>;
  /** Whether a reload would bring another version, as far as is known. */
  isReady(): boolean;
  /** The version that a reload would bring, as far as is known. */
  served(): string;
}

const WORKER = "./service-worker.js";
const PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 2000;

/** Installs the service worker, with one language beside English. Plain http has no worker. */
export function workOffline(language: string): Updates {
  const workers = import.meta.env.PROD ? navigator.serviceWorker : undefined;
  const install = workers && createInstaller(workers, language);
  let served = runningVersion();
  let hasWorker = Boolean(workers?.controller);

  async function check(): Promise<Version> {
    install?.();
    const found = await fetchVersion();
    if (found === undefined) return "unreachable";
    served = found;
    return served === runningVersion() ? "same" : "other";
  }

  workers?.addEventListener("controllerchange", () => {
    // The very first worker caches the version that is already running, so it is no update.
    if (hasWorker) served = "unknown";
    hasWorker = true;
    void check();
  });
  // Waiting for the load keeps the worker's downloads from slowing the first one.
  for (const eventName of ["load", "online"]) addEventListener(eventName, () => install?.());
  if (document.readyState === "complete") install?.();

  return { check, isReady: () => served !== runningVersion(), served: () => served };
}

/** The hash of this page's HTML, which the build wrote into it. It changes with any script. */
export function runningVersion(): string {
  return document.querySelector<HTMLMetaElement>("meta[name=pig-version]")?.content ?? "";
}

/** Returns a function that installs or updates the worker, and retries ever more slowly. */
function createInstaller(workers: ServiceWorkerContainer, language: string): () => void {
  let retryMs = FIRST_RETRY_MS;

  async function register(): Promise<void> {
    const registration = await workers.register(
      language === "en" ? WORKER : `${WORKER}?lang=${language}`,
    );
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    if (!worker) return;
    // The first change of state is to "installed", unless a download has failed.
    worker.onstatechange = () => {
      worker.onstatechange = null;
      if (worker.state === "redundant") setTimeout(install, (retryMs *= 2));
    };
  }

  /** With no network the game plays on, and the install is tried again later. */
  function install(): void {
    register().catch(() => {});
  }

  return install;
}

async function fetchVersion(): Promise<string | undefined> {
  const patience = new AbortController();
  const id = setTimeout(() => patience.abort(), PATIENCE_MS);
  const page = await fetch(location.pathname, { cache: "no-cache", signal: patience.signal })
    .then((response) => response.text())
    .catch(() => "");
  clearTimeout(id);
  // A page with no version, such as a hotel's sign-in page, counts as unreachable.
  return /"pig-version" content="(\w+)/.exec(page)?.[1];
}
