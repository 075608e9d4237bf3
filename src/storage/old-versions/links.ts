import { hashOf } from "../../lib/hash";
import type { Parsed } from "../format";
import { fromBase64 } from "../links/payload";

/** After its version, such a link has its JSON in base64url, and a checksum of eight hex digits. */
export function readLinkVersion1(text: string): Parsed<string, "cut" | "altered"> {
  const [, payload, checksum] = /^([\w-]+)\.([\da-f]{8})/i.exec(text) ?? [];
  if (!payload) return { problem: "cut" };
  if (parseInt(checksum, 16) !== hashOf(payload)) return { problem: "altered" };
  return { value: fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/")) };
}
