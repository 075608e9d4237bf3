// A finished game in a link's fragment: #game=<version>.<record in base64url>.<checksum>

import { isOver } from "../game";
import { hashOf } from "../hash";
import { DAMAGED, parseJson, type Parsed } from "../parsing";
import { formatRecord, fromRecord, type Match } from "../record";
import { seatingFault } from "./seating-fault";

const VERSION = 1;
const START = /^#game(?:=|%3D)(\d+)\./i;
/** Not anchored at the end, where chat apps leave full stops and brackets. */
const PAYLOAD_AND_CHECKSUM = /^([\w-]+)\.([0-9a-f]{8})/;

export function formatFragment(match: Match): string {
  const payload = toBase64Url(formatRecord(match));
  return `#game=${VERSION}.${payload}.${checksumOf(payload)}`;
}

export function parseFragment(fragment: string): Parsed<Match> & { readonly cause?: string } {
  const [start = "", version] = START.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { problem: "newer" };
  const [, payload, checksum] = PAYLOAD_AND_CHECKSUM.exec(fragment.slice(start.length)) ?? [];
  if (Number(version) !== VERSION || !payload || checksum !== checksumOf(payload)) return DAMAGED;
  const record = parseJson(fromBase64Url(payload));
  const parsed = fromRecord(record);
  if (parsed.problem === "damaged") return { ...parsed, cause: seatingFault(record) };
  return parsed.problem || isOver(parsed.value.game) ? parsed : DAMAGED;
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
