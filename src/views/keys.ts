import type { Commands } from "./buttons";
import { isBusyElsewhere } from "./dom";

const SHORTCUTS: Partial<Record<string, keyof Commands>> = { r: "roll", h: "hold", n: "newGame" };
const NON_LATIN_CHARACTER = /^[^\p{Script=Latin}\p{Script=Common}]+$/u;

export function listenToKeys(commands: Commands, areOn: () => boolean): void {
  document.addEventListener("keydown", (event) => {
    if (isBusyElsewhere()) return;
    // Enter held down would click the focused button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const command = areOn() && isPlainPress(event) && SHORTCUTS[letterOf(event)];
    if (!command) return;
    event.preventDefault();
    commands[command]();
  });
}

function isPlainPress(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing);
}

/** The letter typed or, on a layout without Latin letters, the one printed on the same key. */
function letterOf({ key, code }: KeyboardEvent): string {
  const letter = NON_LATIN_CHARACTER.test(key) ? code.replace("Key", "") : key;
  return letter.toLowerCase();
}
