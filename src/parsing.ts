// What every reader of stored or imported data shares.

/** Why some data can't be used. */
export type Problem = "damaged" | "newer" | "too-long";

export type Parsed<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: Problem };

export type Fields = Readonly<Record<string, unknown>>;

export const DAMAGED = { problem: "damaged" } as const;

/** Gives undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isFields(data: unknown): data is Fields {
  return typeof data === "object" && data !== null;
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}

export type Reader<Value> = (fields: Fields) => Parsed<Value>;

/** Hands data to the reader for its format version. `readers` starts with version 1's. */
export function readByVersion<Value>(
  data: unknown,
  readers: readonly (Reader<Value> | undefined)[],
): Parsed<Value> {
  if (!isFields(data) || typeof data.version !== "number") return DAMAGED;
  if (data.version > readers.length) return { problem: "newer" };
  return readers[data.version - 1]?.(data) ?? DAMAGED;
}

/** For a format that has had one version only. */
export function readVersioned<Value>(
  data: unknown,
  version: number,
  read: Reader<Value>,
): Parsed<Value> {
  return readByVersion(data, [...Array<undefined>(version - 1), read]);
}

/** Reads every item of a list, or gives the first problem. */
export function readList<Value>(
  data: unknown,
  read: (item: unknown) => Parsed<Value>,
): Parsed<Value[]> {
  if (!Array.isArray(data)) return DAMAGED;
  const values: Value[] = [];
  for (const item of data) {
    const parsed = read(item);
    if (parsed.problem) return parsed;
    values.push(parsed.value);
  }
  return { value: values };
}
