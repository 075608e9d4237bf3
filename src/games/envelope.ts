// How any data travels in a link's fragment: #<name>=<version>.<payload>.<checksum>

import { hashOf } from "../hash";
import { parseJson } from "../parsing";
import { decodePayload, decodeVersion1, encodePayload } from "./payload";

const VERSION = 2;
/** Seven times the link of a game with the most moves that a record may have. */
export const MOST_CHARACTERS = 200_000;
/** Some chat apps end a link at a long run with no hyphen in it. */
const RUN = /.{100}(?=.)/g;
const CHECKSUM = { radix: 36, length: 6 } as const;

const START = /^#([a-z]+)=(\d+)\./i;
const LINK_IN_TEXT = /#(?:turn|game|daily)=/gi;
const PERCENT_ESCAPE = /%(?:25)*([\da-f]{2})/gi;
/** Spaces, line breaks, invisible characters and the marks of a quoted email. */
const NEVER_IN_A_LINK = /[^!-=?-~]/g;

export type LinkFault = "cut" | "altered" | "newer" | "too-long";

export type Opened<Value, Fault = LinkFault> =
  | { readonly value: Value; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: Fault };

export const ALTERED = { fault: "altered" } as const;

/** Each version's reader takes what follows the version. None looks past the checksum, where chat apps leave things. */
const READERS = [readVersion1, readVersion2];

export function seal(name: string, data: unknown): string {
  const payload = encodePayload(JSON.stringify(data));
  return `#${name}=${VERSION}.${payload.replace(RUN, "$&-")}.${checksumOf(payload)}`;
}

export function unseal(name: string, fragment: string): Opened<unknown> {
  if (fragment.length > MOST_CHARACTERS) return { fault: "too-long" };
  const text = unmangle(fragment);
  const [start, found, version] = START.exec(text) ?? [];
  if (!start) return { fault: "cut" };
  if (Number(version) > VERSION) return { fault: "newer" };
  const read = found.toLowerCase() === name && READERS[Number(version) - 1];
  const { value: json, fault }: Opened<string> = read ? read(text.slice(start.length)) : ALTERED;
  return fault ? { fault } : { value: parseJson(json) };
}

/** The last Pig link in a chat message, from its "#" on, whatever page it leads to. */
export function findLink(message: string): { name: string; fragment: string } | undefined {
  const text = unmangle(message);
  const start = [...text.matchAll(LINK_IN_TEXT)].at(-1);
  if (!start) return undefined;
  return { name: start[0].slice(1, -1).toLowerCase(), fragment: text.slice(start.index) };
}

function readVersion1(text: string): Opened<string> {
  const [, payload, checksum] = /^([\w-]+)\.([\da-f]{8})/i.exec(text) ?? [];
  if (!payload) return { fault: "cut" };
  return parseInt(checksum, 16) === hashOf(payload) ? { value: decodeVersion1(payload) } : ALTERED;
}

/** Only its letters, digits and full stops mean anything. */
function readVersion2(text: string): Opened<string> {
  const [, payload, checksum] = /^(\w+)\.(\w{6})/.exec(text.replace(/[^a-z\d.]/gi, "")) ?? [];
  if (!payload) return { fault: "cut" };
  return checksum === checksumOf(payload) ? { value: decodePayload(payload) } : ALTERED;
}

/** It catches accidents, which could otherwise turn one game into another. */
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
