// How any data travels in a link's fragment: #<name>=<version>.<JSON in base64url>.<checksum>

import { hashOf } from "../hash";
import { parseJson } from "../parsing";

const VERSION = 1;
/** Well above the longest link that Pig makes, so that a huge one is refused before it is read. */
const MOST_CHARACTERS = 2_000_000;
/** Not anchored at the end, where chat apps leave full stops, brackets and tracking queries. */
const ENVELOPE = /^#(\w+)(?:=|%3D)(\d+)\.(?:([\w-]+)\.([0-9a-f]{8}))?/i;

export type LinkFault = "cut" | "altered" | "newer" | "too-long";

export type Opened<Value, Fault = LinkFault> =
  | { readonly value: Value; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: Fault };

export const ALTERED = { fault: "altered" } as const;

export function seal(name: string, data: unknown): string {
  const payload = toBase64Url(JSON.stringify(data));
  return `#${name}=${VERSION}.${payload}.${checksumOf(payload)}`;
}

export function unseal(name: string, fragment: string): Opened<unknown> {
  if (fragment.length > MOST_CHARACTERS) return { fault: "too-long" };
  const [, found, version, payload, checksum] = ENVELOPE.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { fault: "newer" };
  if (!payload) return { fault: "cut" };
  const isWhole = found.toLowerCase() === name && checksum === checksumOf(payload);
  return isWhole && Number(version) === VERSION
    ? { value: parseJson(fromBase64Url(payload)) }
    : ALTERED;
}

/** It catches accidents, which could otherwise turn one game into another. */
function checksumOf(text: string): string {
  return hashOf(text).toString(16).padStart(8, "0");
}

function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(payload: string): string {
  try {
    const bytes = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return "";
  }
}
