import { isTypingOrChoosing } from "./focus";

const NON_LATIN_CHARACTER = /^[^\p{Script=Latin}\p{Script=Common}]+$/u;

export function listenToKeys(
  handlersByLetter: Partial<Record<string, () => void>>,
  areOn: () => boolean,
): void {
  document.addEventListener("keydown", (event) => {
    if (isTypingOrChoosing()) return;
    // Enter held down would click the focused button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const handle = areOn() && isPlainPress(event) && handlersByLetter[letterOf(event)];
    if (!handle) return;
    event.preventDefault();
    handle();
  });
}

function isPlainPress(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing);
}

/** The letter typed or, on a layout without Latin letters, the one printed on the same key. Some layouts need Shift for a digit. */
function letterOf({ key, code }: KeyboardEvent): string {
  if (code.startsWith("Digit")) return code.replace("Digit", "");
  const letter = NON_LATIN_CHARACTER.test(key) ? code.replace("Key", "") : key;
  return letter.toLowerCase();
}
