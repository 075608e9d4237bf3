// Reads a file that Pig has written, however it has been saved since.

import * as jsonc from "jsonc-parser";
import { t } from "../i18n/sharing";
import { mapInSlices } from "../lib/slices";
import { MAX_MOVES } from "../match/match";
import { parse, versioned, type Schema } from "./format";

const MAX_MEGABYTES = 10;

/** Why a file was refused, in words for the user. */
export class Refusal extends Error {}

/** A sentence for the user, whatever went wrong with a file. */
export function explainRefusal(error: unknown): string {
  return error instanceof Refusal ? error.message : t("file-unreadable");
}

/** The value of the file's `format` field. */
type FileKind = "pig-games" | "pig-classes";

/** Returns the file's data, or throws a `Refusal`. */
export async function readJsonFile(file: Blob, format: FileKind): Promise<unknown> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Refusal(t("file-too-large", { limit: MAX_MEGABYTES }));
  }
  return readJson(decode(new Uint8Array(await file.arrayBuffer())), format);
}

/** Checks a file's version, and that it has its lists. */
export function readLists<Lists>(schema: Schema<Lists>, data: unknown): Lists {
  const { value, problem } = parse(versioned(schema), data);
  if (!problem) return value;
  throw new Refusal(problem === "newer" ? t("file-is-newer") : t("file-is-damaged"));
}

interface EntryKind<Value> {
  readonly noun: "game" | "unfinished" | "day" | "log" | "class" | "result";
  readonly schema: Schema<Value>;
  /** Says more of a damaged entry than which field is wrong, if it can. */
  readonly explain?: (entry: object, field?: string) => string | undefined;
}

/** Checks each entry of a list by itself, so that a refusal can name the entry. */
export function readFileEntries<Value>(
  entries: unknown[],
  { noun, schema, explain }: EntryKind<Value>,
): Promise<Value[]> {
  return mapInSlices([...entries.entries()], ([index, entry]) => {
    const { value, problem, field } = parse(schema, entry);
    if (!problem) return value;
    const detail =
      problem === "damaged" &&
      isObject(entry) &&
      (explain?.(entry, field) ?? (field && describeField(field)));
    const cause = detail || t(`data-${problem}`, { most: MAX_MOVES });
    throw new Refusal(t("bad-entry", { entry: t(`entry-${noun}`, { number: index + 1 }), cause }));
  });
}

function describeField(field: string): string {
  return t("bad-field", { field });
}

export function isObject(data: unknown): data is object {
  return typeof data === "object" && data !== null;
}

function readJson(text: string, format: FileKind): unknown {
  if (text.trim() === "") throw new Refusal(t("the-file-is-empty"));
  const errors: jsonc.ParseError[] = [];
  const data = jsonc.parse(text, errors, { allowTrailingComma: true });
  const isOurs = errors.length > 0 ? text.includes(format) : data?.format === format;
  if (!isOurs) throw new Refusal(t(`not-a-file-of-${format}`));
  if (errors.length === 0) return data;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  throw new Refusal(t("file-is-damaged-at", { line }));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(detectEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(t("file-is-not-text"));
  }
}

/** Detects UTF-16 by its byte-order mark, or by a zero beside JSON's first character. */
function detectEncoding([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}
