/**
 * Runs in the page, from outside: the game's pauses end only when `passTime` is called. Longer
 * timers, which wait on real downloads, run in real time.
 */
export function stopClock() {
  const real = { set: window.setTimeout.bind(window), clear: window.clearTimeout.bind(window) };
  const pending = new Map();
  let [now, lastId] = [0, 0];
  window.setTimeout = (callback, delay = 0) => {
    if (delay > 900) return real.set(callback, delay);
    pending.set(--lastId, { callback, due: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => pending.delete(id) || real.clear(id);
  window.passTime = (ms) => {
    const end = now + ms;
    for (let next; (next = [...pending].find(([, { due }]) => due <= end));) {
      pending.delete(next[0]);
      now = next[1].due;
      next[1].callback();
    }
    now = end;
  };
}
