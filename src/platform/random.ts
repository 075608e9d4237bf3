import { FACES } from "../game";

const BYTE_VALUES = 256;

/** 256 is no multiple of 6, so the top four bytes would favour the faces 1 to 4. */
const FAIR_BYTE_VALUES = BYTE_VALUES - (BYTE_VALUES % FACES.length);

export function throwDie(): number {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  return byte < FAIR_BYTE_VALUES ? FACES[byte % FACES.length] : throwDie();
}

/** 64 random bits in hex. `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
