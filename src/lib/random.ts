export const ID_LENGTH = 16;

const BYTE_VALUES = 256;
const SIDES = 6;

/** 256 is no multiple of 6, so the top four bytes would favour the faces 1 to 4. */
const FAIR_BYTE_VALUES = BYTE_VALUES - (BYTE_VALUES % SIDES);

export function throwDie(): number {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  return byte < FAIR_BYTE_VALUES ? (byte % SIDES) + 1 : throwDie();
}

/** Creates a fair die for millions of throws. It fetches its random bytes in bulk. */
export function createQuickDie(): () => number {
  const bytes = new Uint8Array(65_536);
  let used = bytes.length;
  return () => {
    for (;;) {
      if (used === bytes.length) {
        crypto.getRandomValues(bytes);
        used = 0;
      }
      const byte = bytes[used++];
      if (byte < FAIR_BYTE_VALUES) return (byte % SIDES) + 1;
    }
  };
}

/** 64 random bits in hex. `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
