export interface Updates {
  check(): void;
  /** Whether a reload would bring a newer version. */
  isReady(): boolean;
}

/** Installs the service worker. There is none on plain http or in development. */
export function workOffline(): Updates {
  let registration: ServiceWorkerRegistration | undefined;
  let isReady = false;

  async function register(workers: ServiceWorkerContainer): Promise<void> {
    let controller = workers.controller;
    workers.addEventListener("controllerchange", () => {
      // The first worker of all brings the version that is already running.
      isReady = controller !== null;
      controller = workers.controller;
    });
    registration = await workers.register("./service-worker.js");
  }

  if (import.meta.env.PROD && "serviceWorker" in navigator) {
    // Waiting for the load keeps the worker's downloads from slowing the first one.
    addEventListener("load", () => register(navigator.serviceWorker).catch(carryOn));
  }

  return { check: () => void registration?.update().catch(carryOn), isReady: () => isReady };
}

/** The game plays without the worker, and the next visit tries again. */
function carryOn(): void {}
