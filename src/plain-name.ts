/** One name, however a keyboard has typed its capitals, apostrophes and hyphens. */
export function plainName(name: string): string {
  return name
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-")
    .toLowerCase();
}
