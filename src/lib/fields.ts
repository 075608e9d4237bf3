// Listens to fields, selects and file inputs in the ways that both pages need.

/** Commits an edit on Enter or on leaving, and reverts it on Escape. `commit` may refuse it. */
export function listenToField(
  field: HTMLInputElement,
  { commit, revert }: { commit: () => boolean; revert: () => void },
): void {
  field.addEventListener("focus", () => field.select());
  field.addEventListener("change", commit);
  field.addEventListener("keydown", (event) => {
    if (isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
    // Otherwise Enter would go on to press whatever gets the focus next.
    if (event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") revert();
    else if (!field.readOnly && !commit()) return;
    // Leaving puts a phone's keyboard away and gives the letter keys back to the game.
    field.blur();
  });
}

export function onEnter(field: HTMLElement, act: () => void): void {
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !isComposing(event)) act();
  });
}

/** Whether an input method is picking a character. Safari says so by key code alone. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Reports each choice in a select. A choice by pointer also blurs it, to give the keys back to the
 * game. Arrow keys pass through other choices on the way, so the select is marked `data-browsing`
 * until it is left.
 */
export function listenToSelect(select: HTMLSelectElement, onChoice: (value: string) => void): void {
  let isPointing = false;
  select.addEventListener("pointerdown", () => (isPointing = true));
  select.addEventListener("blur", () => {
    isPointing = false;
    select.removeAttribute("data-browsing");
  });
  select.addEventListener("keydown", (event) => {
    const { key } = event;
    if (key.startsWith("Arrow")) isPointing = false;
    if (key === "Enter") event.preventDefault();
    if (key === "Enter" || key === "Escape" || (isPointing && /^\p{L}$/u.test(key))) select.blur();
  });
  select.addEventListener("change", () => {
    onChoice(select.value);
    if (isPointing) select.blur();
    select.toggleAttribute("data-browsing", select.matches(":focus"));
  });
}

export function onFileChosen(input: HTMLInputElement, take: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.item(0);
    if (file) take(file);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  });
}
