// Encodes a link's JSON as letters and digits alone, since chat apps mangle all else.

const MOVES = "123456H";
/** Every move and every pair of moves, in the order of the characters that stand for them. */
const PACKED = [...MOVES].flatMap((first) => [
  first,
  ...[...MOVES].map((second) => first + second),
]);
const FIRST_PACKED = "#".charCodeAt(0);
/** JSON never holds a raw tab, so one can mark each end of a packed run. */
const RUNS = { plain: /[1-6H]{6,}/g, packed: /\t([^\t]*)\t/g } as const;

/** The 7 is the escape, since ordinary text gives few of them in base64. */
const ESCAPES: Record<string, string> = { "7": "77", "+": "78", "/": "79" };
const UNESCAPES: Record<string, string> = { "77": "7", "78": "+", "79": "/" };

export function encodePayload(json: string): string {
  const packed = json.replace(RUNS.plain, (moves) => `\t${packMoves(moves)}\t`);
  return toBase64(packed).replace(/[7+/]/g, (digit) => ESCAPES[digit]);
}

export function decodePayload(payload: string): string {
  const digits = payload.replace(/7[789]/g, (escape) => UNESCAPES[escape]);
  return fromBase64(digits).replace(RUNS.packed, (_, packed: string) => unpackMoves(packed));
}

/** Packs two moves into each character, to keep links short. */
function packMoves(moves: string): string {
  return moves.replace(/..?/g, (pair) => String.fromCharCode(FIRST_PACKED + PACKED.indexOf(pair)));
}

function unpackMoves(packed: string): string {
  return Array.from(packed, (character) => PACKED[character.charCodeAt(0) - FIRST_PACKED]).join("");
}

function toBase64(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("=", "");
}

/** Decodes base64 as UTF-8, or returns "" if the text is not base64. */
export function fromBase64(base64: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  } catch {
    return "";
  }
}
