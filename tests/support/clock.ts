/** A timer that only moves when told to. */
export function createClock() {
  let now = 0;
  const pending = new Set();

  function timer(callback, delayMs) {
    const task = { callback, due: now + delayMs };
    pending.add(task);
    return () => pending.delete(task);
  }

  function advance(ms) {
    const end = now + ms;
    for (let task; (task = [...pending].find(({ due }) => due <= end));) {
      pending.delete(task);
      now = task.due;
      task.callback();
    }
    now = end;
  }

  return { timer, advance, pending };
}
