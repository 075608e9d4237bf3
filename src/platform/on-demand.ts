const SCRIPT_ADDRESS = /https?:\S+\.js/;

/** Wraps an `import()` so that it is fetched once, and tried again after a failure. */
export function onDemand<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let failedAddress: string | undefined;
  let retries = 0;

  // Chromium remembers that an import failed. To it, a new fragment makes a new module.
  function attempt(): Promise<Module> {
    return failedAddress ? import(/* @vite-ignore */ `${failedAddress}#${++retries}`) : load();
  }

  function forget(error: Error): never {
    loading = undefined;
    failedAddress ??= SCRIPT_ADDRESS.exec(error.message)?.[0];
    throw error;
  }

  return () => (loading ??= attempt().catch(forget));
}
