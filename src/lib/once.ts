/** Wraps a factory so that only its first call creates anything. Later calls return that value. */
export function once<Args extends unknown[], Value>(
  create: (...args: Args) => Value,
): (...args: Args) => Value {
  let created: { value: Value } | undefined;
  return (...args) => (created ??= { value: create(...args) }).value;
}
