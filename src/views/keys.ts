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
    const handle = areOn() && isPlainPress(event) && handlersByLetter[readKey(event)];
    if (!handle) return;
    event.preventDefault();
    handle();
  });
}

function isPlainPress(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing);
}

/** The letter or digit of a key. On a non-Latin layout, that is the key's Latin letter. */
function readKey({ key, code }: KeyboardEvent): string {
  if (code.startsWith("Digit")) return code.replace("Digit", "");
  const letter = NON_LATIN_CHARACTER.test(key) ? code.replace("Key", "") : key;
  return letter.toLowerCase();
}
