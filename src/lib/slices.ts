const SLICE_MS = 8;

/** Maps a long list a slice at a time, so that the page stays live. */
export async function mapInSlices<Item, Result>(
  items: readonly Item[],
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(convert(item));
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return results;
}

/** Lets the browser paint and take input. A timer would wait 4 ms, or a second in a hidden tab. */
export function nextTask(): Promise<void> {
  // Where there is a scheduler, a low priority lets painting go first.
  if ("scheduler" in globalThis) return scheduler.postTask(() => {}, { priority: "background" });
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Returns a function that runs slow jobs one after another, in the order that it gets them. */
export function createJobQueue(): (job: () => Promise<unknown>) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    last = last.then(job).catch(reportError);
  };
}
