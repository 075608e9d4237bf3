/** Runs in the page, from outside: timers fire only when `passTime` is called. */
export function stopClock() {
  const pending = new Map();
  let [now, lastId] = [0, 0];
  window.setTimeout = (callback, delay = 0) => {
    pending.set(++lastId, { callback, due: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => pending.delete(id);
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
