// How any data travels in a link's fragment: #<name>=<version>.<payload>.<checksum>

import * as v from "valibot";
import { hashOf } from "../../lib/hash";
import { fromJson, parse, type Parsed, type Schema } from "../format";
import { readLinkVersion1 } from "../old-versions/links";
import { decodePayload, encodePayload } from "./payload";

/** The newest version of each kind of link. From 2 on, versions differ only in their JSON. */
const VERSIONS: Partial<Record<string, number>> = { turn: 3 };
const USUAL_VERSION = 2;
/** The limit on a link's length. The longest game's link is under a third of this. */
export const MOST_CHARACTERS = 200_000;
/** Some chat apps end a link at a long run with no hyphen in it. */
const RUN = /.{100}(?=.)/g;
const CHECKSUM = { radix: 36, length: 6 } as const;

const START = /^#([a-z]+)=(\d+)\./i;
const LINK_IN_TEXT = /#(turn|game|daily)=/gi;
const PERCENT_ESCAPE = /%(?:25)*([\da-f]{2})/gi;
/** Spaces, line breaks, invisible characters and the marks of a quoted email. */
const NEVER_IN_A_LINK = /[^!-=?-~]/g;

export type LinkProblem = "cut" | "altered" | "newer" | "too-long";

/** A reader for each version. All ignore whatever a chat app has left after the checksum. */
const READERS = [readLinkVersion1, readVersion2, readVersion2];

export function encodeLink(name: string, data: unknown): string {
  const payload = encodePayload(JSON.stringify(data));
  return `#${name}=${newestVersionOf(name)}.${payload.replace(RUN, "$&-")}.${checksumOf(payload)}`;
}

/** Returns the link's data, once a schema has checked it. */
export function decodeLink<Value>(
  name: string,
  schema: Schema<Value>,
  fragment: string,
): Parsed<Value, LinkProblem> {
  const json = extractJson(name, fragment);
  if (json.problem) return json;
  const { value, problem } = parse(fromJson(schema), json.value);
  return problem ? { problem: problem === "damaged" ? "altered" : problem } : { value };
}

/** Finds the last whole Pig link in a chat message. A preview may repeat the link, cut short. */
export function findLink(message: string): Parsed<string, LinkProblem> | null {
  const text = unmangle(message);
  const starts = [...text.matchAll(LINK_IN_TEXT)];
  const links = starts.map((start, at) =>
    rewriteLink(start[1].toLowerCase(), text.slice(start.index, starts[at + 1]?.index)),
  );
  return links.filter(({ problem }) => !problem).at(-1) ?? links.at(-1) ?? null;
}

/** Writes a link afresh, with nothing else of the message that it was in. */
function rewriteLink(name: string, text: string): Parsed<string, LinkProblem> {
  const { value, problem } = decodeLink(name, v.unknown(), text);
  return problem ? { problem } : { value: encodeLink(name, value) };
}

function newestVersionOf(name: string): number {
  return VERSIONS[name] ?? USUAL_VERSION;
}

function extractJson(name: string, fragment: string): Parsed<string, LinkProblem> {
  if (fragment.length > MOST_CHARACTERS) return { problem: "too-long" };
  const text = unmangle(fragment);
  const [start, found, version] = START.exec(text) ?? [];
  if (!start) return { problem: "cut" };
  if (Number(version) > newestVersionOf(name)) return { problem: "newer" };
  const read = found.toLowerCase() === name && READERS[Number(version) - 1];
  return read ? read(text.slice(start.length)) : { problem: "altered" };
}

/** Reads only letters, digits and full stops, since chat apps add and change all else. */
function readVersion2(text: string): Parsed<string, LinkProblem> {
  const [, payload, checksum] = /^(\w+)\.(\w{6})/.exec(text.replace(/[^a-z\d.]/gi, "")) ?? [];
  if (!payload) return { problem: "cut" };
  return checksum === checksumOf(payload)
    ? { value: decodePayload(payload) }
    : { problem: "altered" };
}

/** The checksum catches accidents, which could otherwise turn one game into another. */
function checksumOf(payload: string): string {
  const { radix, length } = CHECKSUM;
  return hashOf(payload).toString(radix).padStart(length, "0").slice(-length);
}

/** Undoes what chat apps and mail programs do to a link. */
function unmangle(text: string): string {
  return text
    .replace(PERCENT_ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(NEVER_IN_A_LINK, "");
}
