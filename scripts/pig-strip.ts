// The classroom page's pigs, as one picture made from the game's own drawings.

import { readFileSync } from "node:fs";

export const STRIP_PATH = "src/classroom/views/pigs.svg";

/** In the order that src/classroom/views/pictures.ts expects: each mood, and then each with Perfect's hat. */
const MOODS = ["calm", "tense", "glum", "glad"];
const LINES =
  'fill="none" stroke="#1d2438" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"';

export function pigStrip(): string {
  const drawings = readFileSync("index.html", "utf8") + readFileSync("src/views/hats.svg", "utf8");
  const ids = ["pig", ...MOODS.map((mood) => `pig-${mood}`), "perfect"];
  const parts = ids.map((id) =>
    new RegExp(`<g id="${id}"[^]*?</g>`).exec(drawings)![0].replace(/\s*\n\s*/g, ""),
  );
  const pigs = [[], ["perfect"]].flatMap((hat) =>
    MOODS.map((mood) => ["pig", `pig-${mood}`, ...hat]),
  );
  const cells = pigs.map(
    (layers, cell) =>
      `<g transform="translate(${64 * cell})">${layers.map((id) => `<use href="#${id}"/>`).join("")}</g>`,
  );
  const size = `width="${64 * pigs.length}" height="64" viewBox="0 0 ${64 * pigs.length} 64"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${LINES}><defs>`,
    ...parts,
    "</defs>",
    ...cells,
    "</svg>\n",
  ].join("\n");
}
