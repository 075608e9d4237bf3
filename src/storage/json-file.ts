// Reads a file that Pig has written, however it has been saved since.

import * as jsonc from "jsonc-parser";

const MAX_MEGABYTES = 10;

/** Its message is for the user, and names the cause. */
export class Refusal extends Error {}

/** A sentence for the user, whatever went wrong with a file. */
export function whyRefused(error: unknown): string {
  return error instanceof Refusal ? error.message : "The file couldn't be read.";
}

interface FileKind {
  /** The value of the file's `format` field. */
  readonly format: string;
  /** Such as "an export of Pig games". */
  readonly description: string;
}

/** Returns the file's data, or throws a `Refusal`. */
export async function readJsonFile(file: Blob, kind: FileKind): Promise<unknown> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`The file is over ${MAX_MEGABYTES} MB.`);
  return readJson(decode(new Uint8Array(await file.arrayBuffer()), kind), kind);
}

function readJson(text: string, { format, description }: FileKind): unknown {
  if (text.trim() === "") throw new Refusal("The file is empty.");
  const errors: jsonc.ParseError[] = [];
  const data = jsonc.parse(text, errors, { allowTrailingComma: true });
  const isOurs = errors.length > 0 ? text.includes(format) : data?.format === format;
  if (!isOurs) throw new Refusal(`The file is not ${description}.`);
  if (errors.length === 0) return data;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  throw new Refusal(`The file is damaged or cut short, at line ${line}.`);
}

function decode(bytes: Uint8Array, { description }: FileKind): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`The file is not text in UTF-8 or UTF-16, as ${description} is.`);
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows by its byte-order mark or by a zero. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}
