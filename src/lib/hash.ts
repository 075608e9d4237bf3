/** 32-bit FNV-1a of ASCII text. Links and the daily dice depend on it, so it can never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

/** FNV-1a with MurmurHash3's last step, so that similar texts give unrelated numbers. */
export function stirredHashOf(text: string): number {
  const hash = hashOf(text);
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
